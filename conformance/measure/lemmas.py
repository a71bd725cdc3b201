"""What simplemma's dictionaries say of a word. They give each form one lemma, which may be a homograph's."""

from collections.abc import Callable
from functools import cache

from conformance.checks.diagnosis.folds import shared_start
from conformance.languages.lookup import dictionary_for, language_for

_SHORTEST_STEM = 3
# Shorter stems are shared by chance: Russian стали is a form of сталь, and the dictionary has стать.
_SURE_STEM = 5
_LONGEST_ENDING = 2
_SHORTEST_ROOT = 4


def dictionary_form(word: str, lang: str) -> str:
    """The lemma of a regular form, whose stem is the lemma's. Any other word is its own dictionary form."""
    lower = language_for(lang).lower(word)
    if not (lemma := _lemma(word, lang) or _lemma(lower, lang)) or lemma.isalpha() != word.isalpha():
        return word
    base = language_for(lang).lower(lemma)
    stem = shared_start(lower, base)
    if base == lower or stem < _SHORTEST_STEM:
        return word
    snowball = _snowball(lang)
    is_plain = len(base) - stem <= _LONGEST_ENDING and (stem >= _SURE_STEM or not snowball)
    if not (is_plain or (snowball and snowball(lower) == snowball(base))):
        return word
    # The word's own letters are kept, so that a fault of case is not counted as one of inflection.
    return word[:stem] + (language_for(lang).upper(base[stem:]) if word.isupper() else base[stem:])


def lemmas_of(word: str, lang: str) -> frozenset[str]:
    """In lower case, the word and every lemma that it leads to in either case. Empty for an unknown word."""

    def of(form: str) -> set[str]:
        lower = language_for(lang).lower(form)
        return {lemma for spelling in {form, lower, lower.title()} if (lemma := _lemma(spelling, lang))}

    first = of(word)
    # A participle's lemma may be an adjective, whose own lemma is the verb.
    found = {word, *first, *(lemma for spelling in first for lemma in of(spelling))} if first else ()
    return frozenset(language_for(lang).lower(spelling).replace("ё", "е") for spelling in found)


def are_related(lemmas: frozenset[str], others: frozenset[str]) -> bool:
    """Whether they share a lemma, or one is the other with something added, as `player` is `play`."""
    pairs = (sorted((lemma, other), key=len) for lemma in lemmas for other in others)
    return any(
        short == long or (len(short) >= _SHORTEST_ROOT and (long.startswith(short) or long.endswith(short)))
        for short, long in pairs
    )


def _lemma(form: str, lang: str) -> str | None:
    from conformance.reference import lexicon

    dictionary = dictionary_for(lang)
    return lexicon.load(dictionary).lemma(form) if dictionary else None


@cache
def _snowball(lang: str) -> Callable[[str], str] | None:
    import Stemmer

    name = language_for(lang).snowball
    return Stemmer.Stemmer(name).stemWord if name in Stemmer.algorithms() else None
