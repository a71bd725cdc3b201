"""How a generated analyzer stems each language: with Snowball where it can, and else by a light stemmer's endings."""

from collections.abc import Collection
from typing import NamedTuple

from conformance.languages.affixes import SNOWBALL
from conformance.languages.light_stems import LIGHT_STEMS

# As in LIGHT_STEMS. Snowball cuts Arabic almost to the root, and older versions lack cs, et, fa and pl.
_LIGHT_STEMS = LIGHT_STEMS | {
    "ar": ("ات ون ين ان ه",),
    "cs": ("a e i o u y ou em am um ach ech ich ami emi mi ovi ove eho emu ych ym ymi iho imu im imi",),
    "et": ("s st sse l le lt ks ga ta", "d de te", "a e i u"),
    "fa": ("ها هاي هايي",),
    "he": ("ימ ות",),
    "pl": ("a e i o u y ie em iem om ow ach ami owi ego emu ej ych ym ymi ich im imi ac al ala ali amy aja",),
}
_SNOWBALL = {lang: name for lang, name in SNOWBALL.items() if lang not in ("fa", *LIGHT_STEMS)} | {"ms": SNOWBALL["id"]}
# A shorter stem unites too many words, but these have many roots of two letters.
_TWO_LETTER_ROOTS = ("az", "bn", "gu", "mr", "pa", "te", "tr")
_LEMMATISED = (
    "bg ca cs da de el en es et fi fr ga gl hi hu hy id is it ka lt lv mk ms nb nl pl pt ro ru sk sl sq sv tl uk"
)

STEMMED = tuple(sorted({*_SNOWBALL, *_LIGHT_STEMS}))
# The name of each language's dictionary in simplemma.
DICTIONARIES = {lang: lang for lang in _LEMMATISED.split()} | dict.fromkeys(("bs", "hr", "sr"), "hbs")
# The Arabic article, with any conjunction and preposition before it.
DEFINITE = "^[وف]?(?:[بك]?ال|لل)(?=...)"
# The Hebrew prefixes that are likely enough to come off a query. Before ו or י, ב and ל mostly start the word.
COMMON_PREFIX = "(?:[וה]|[בל](?![וי]))..."


class Stemmer(NamedTuple):
    snowball: str | None
    steps: tuple[str, ...]
    """The light stemmer's endings, where there is no `snowball`."""
    shortest: int


def stemmer(lang: str, algorithms: Collection[str] = tuple(SNOWBALL.values())) -> Stemmer | None:
    """`algorithms` are those of the Snowball at hand."""
    shortest = 2 if lang in _TWO_LETTER_ROOTS else 3
    if (name := _SNOWBALL.get(lang)) and name in algorithms:
        return Stemmer(name, (), shortest)
    return Stemmer(None, _LIGHT_STEMS[lang], shortest) if lang in _LIGHT_STEMS else None
