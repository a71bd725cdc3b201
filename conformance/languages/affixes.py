"""What is written onto a word: clitics, elided words and endings."""

from itertools import product


def _stacked(*slots: str) -> tuple[str, ...]:
    """Every way to take at most one from each slot, in order."""
    return tuple(filter(None, map("".join, product(*(["", *slot.split()] for slot in slots)))))


# And; that or when; a preposition or the. The article merges into ב, כ and ל.
_HEBREW_CONJUNCTIONS = ("ו", "ש כש לכש מש")
HEBREW_PREFIXES = _stacked(*_HEBREW_CONJUNCTIONS, "ה ב כ ל מ מה")
# With כ for "about". So many words start like these that it takes a dictionary to cut them off.
HEBREW_RARE_PREFIXES = _stacked(*_HEBREW_CONJUNCTIONS, "בכ מכ לכ")
HEBREW_ARTICLE, ARABIC_ARTICLE = "ה", "ال"
# And or so; a preposition; the. The article loses its alef after ل.
ARABIC_CONJUNCTIONS, ARABIC_PREPOSITIONS = "وف", "بكل"
ARABIC_PREFIXES = _stacked(" ".join(ARABIC_CONJUNCTIONS), " ".join(ARABIC_PREPOSITIONS), ARABIC_ARTICLE)
ARABIC_PREFIXES = tuple(prefix.replace("لال", "لل") for prefix in ARABIC_PREFIXES)
ARABIC_FUTURE = "س(?=[يتناأ])"  # It only goes before an imperfect verb.
ARABIC_PARTICLES = f"[{ARABIC_CONJUNCTIONS}]?(?:[{ARABIC_PREPOSITIONS}]|{ARABIC_FUTURE})?"
ARABIC_PRONOUNS = ("ه", "ها", "هم", "هن", "هما", "ك", "كم", "كن", "كما", "نا", "ي", "ني")
PREFIXES = (*HEBREW_PREFIXES, *ARABIC_PREFIXES)

KOREAN_AFTER_CONSONANT = ("이", "은", "을", "과", "으로", "이나", "이랑", "이란", "이다", "이며", "이라는")
KOREAN_AFTER_VOWEL = ("가", "는", "를", "와", "로", "랑", "라는")
KOREAN_AFTER_EITHER = (
    *("의", "에", "도", "만", "에서", "에게", "에게서", "한테", "한테서", "께서"),
    *("부터", "까지", "보다", "처럼", "마다", "조차", "입니다"),
)
KOREAN_PARTICLES = (*KOREAN_AFTER_CONSONANT, *KOREAN_AFTER_VOWEL, *KOREAN_AFTER_EITHER)
# These also end many nouns of two syllables (종이, 국가, 지도, 회의), so they come off longer words only.
KOREAN_NOUN_ENDINGS = ("이", "가", "과", "와", "로", "랑", "의", "도", "만")

# Patterns for what stands before an apostrophe.
ELIDED = {
    "fr": "[cdjlmnst]|qu|jusqu|lorsqu|puisqu|quoiqu",
    "it": "[cdlmnstv]|gl|un|(?:a|co|da|de|ne|su|que)ll|d?agl|degl|negl|sugl|quest|nessun|ciascun|senz|anch",
    "ca": "[dlmnst]",
    "ga": "[bdm]",
}
ELIDED_ANYWHERE = "|".join([*ELIDED.values(), "quelqu|presqu|bell|null|sant"])  # Where the language is not known.

# Endings, in folded spelling, that a stemmer misses or that come off before a look-up in a list. `or>a` puts a for or.
_ENDINGS = {
    # Ta marbuta is written ت before a pronoun.
    "ar": "ات ات>ه ون ين ان ا " + " ".join(f"{pronoun} ت{pronoun}>ه" for pronoun in ARABIC_PRONOUNS),
    "da": "e en et er ene erne ne n t r s",
    "de": "e en er ern es em n s nen innen in",
    "fa": "ها هاي ان ات ي",
    "fi": "n t a ssa sta lla lta lle ksi na",
    "he": "ימ ות ות>ה ת>ה י",
    "nb": "e en et er ene ne a n t r s",
    "nl": "e en n s je jes tje ven>f zen>s",
    "sv": "en et ar er na arna erna or>a orna>a n t s",
    "tr": "lar ler i u a e si su yi yu ya ye in un nin nun da de ta te nda nde dan den tan ten ndan nden gi>k bi>p",
}
ENDINGS = _ENDINGS | {"az": _ENDINGS["tr"]}

# The name of each language's Snowball algorithm.
SNOWBALL = {
    "ca": "catalan", "cs": "czech", "da": "danish", "de": "german", "el": "greek", "en": "english",
    "eo": "esperanto", "es": "spanish", "et": "estonian", "eu": "basque", "fa": "persian", "fi": "finnish",
    "fr": "french", "ga": "irish", "hi": "hindi", "hu": "hungarian", "hy": "armenian", "id": "indonesian",
    "it": "italian", "lt": "lithuanian", "ne": "nepali", "nl": "dutch", "nb": "norwegian", "pl": "polish",
    "pt": "portuguese", "ro": "romanian", "ru": "russian", "st": "sesotho", "sv": "swedish", "ta": "tamil",
    "bs": "serbian", "hr": "serbian", "sr": "serbian", "tr": "turkish",
}  # fmt: skip
