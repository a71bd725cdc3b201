"""What simplemma's dictionaries say of a word. They give each form one lemma, which may be a homograph's."""

from collections.abc import Callable
from functools import cache

from conformance.checks.causes.folds import shared_start
from conformance.languages import spelling
from conformance.languages.affixes import SNOWBALL

# Arabic and Hebrew are left out: their forms change inside the word and before it, which `without-clitic` measures.
_OWN = """ast bg ca cs cy da de el en eo es et fa fi fr ga gd gl gv hi hu hy id is it ka la lb lt lv mk ml ms nb nl nn
pl pt ro ru se sk sl sq sv sw tl tr uk"""
DICTIONARIES = {lang: lang for lang in _OWN.split()} | {"no": "nb", "bs": "hbs", "hr": "hbs", "sr": "hbs"}
_SHORTEST_STEM = 3
# Shorter stems are shared by chance: Russian стали is a form of сталь, and the dictionary has стать.
_SURE_STEM = 5
_LONGEST_ENDING = 2
_SHORTEST_ROOT = 4


def dictionary_form(word: str, lang: str) -> str:
    """The lemma of a regular form, whose stem is the lemma's. Any other word is its own dictionary form."""
    lower = _lower(word, lang)
    if not (lemma := _lemma(word, lang) or _lemma(lower, lang)) or lemma.isalpha() != word.isalpha():
        return word
    base = _lower(lemma, lang)
    stem = shared_start(lower, base)
    if base == lower or stem < _SHORTEST_STEM:
        return word
    snowball = _snowball(lang)
    is_plain = len(base) - stem <= _LONGEST_ENDING and (stem >= _SURE_STEM or not snowball)
    if not (is_plain or (snowball and snowball(lower) == snowball(base))):
        return word
    # The word's own letters are kept, so that a fault of case is not counted as one of inflection.
    return word[:stem] + (_upper(base[stem:], lang) if word.isupper() else base[stem:])


def lemmas_of(word: str, lang: str) -> frozenset[str]:
    """In lower case, the word and every lemma that it leads to in either case. Empty for an unknown word."""

    def of(form: str) -> set[str]:
        lower = _lower(form, lang)
        return {lemma for one in {form, lower, lower.title()} if (lemma := _lemma(one, lang))}

    first = of(word)
    # A participle's lemma may be an adjective, whose own lemma is the verb.
    found = {word, *first, *(lemma for one in first for lemma in of(one))} if first else ()
    return frozenset(_lower(one, lang).replace("ё", "е") for one in found)


def are_related(lemmas: frozenset[str], others: frozenset[str]) -> bool:
    """Whether they share a lemma, or one is the other with something added, as `player` is `play`."""
    pairs = (sorted((one, other), key=len) for one in lemmas for other in others)
    return any(
        short == long or (len(short) >= _SHORTEST_ROOT and (long.startswith(short) or long.endswith(short)))
        for short, long in pairs
    )


def _lemma(form: str, lang: str) -> str | None:
    from conformance.reference import lexicon

    return lexicon.load(DICTIONARIES[lang]).lemma(form)


@cache
def _snowball(lang: str) -> Callable[[str], str] | None:
    import Stemmer

    name = SNOWBALL.get("nb" if lang == "no" else lang)
    return Stemmer.Stemmer(name).stemWord if name in Stemmer.algorithms() else None


def _lower(word: str, lang: str) -> str:
    return (word.replace("I", "ı") if lang in spelling.TURKIC else word).replace("İ", "i").lower()


def _upper(word: str, lang: str) -> str:
    return (word.replace("i", "İ") if lang in spelling.TURKIC else word).upper()
