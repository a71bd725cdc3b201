"""Words that a generated analyzer's rules would cut by mistake. They are listed from the dictionary, if it is there."""

from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from itertools import product

from conformance.languages.affixes import HEBREW_PREFIXES
from conformance.languages.lookup import dictionary_for, language_for
from conformance.languages.spelling import HEBREW_FINALS
from conformance.languages.tables import COMPOUND_RULES
from conformance.reference.dictionary_use import record_use
from conformance.reference.disk_cache import cached
from conformance.reference.word_lists import compound_parts

_SOURCES = ("unsplit_words.py", "hebrew.py", "compounds.py", "word_lists.py", "lexicon.py")
_MEDIAL = str.maketrans(HEBREW_FINALS)


def has_dictionaries() -> bool:
    """Says whether simplemma is installed."""
    return find_spec("simplemma") is not None


def hebrew_words() -> list[str]:
    """Headwords whose first letter only looks like a prefix, without final letters."""
    return _handed_out("he")


def derived_words(lang: str) -> list[str]:
    """Words whose suffix is spelt like a noun, so that they pass for compounds: scheinbar has no Bar."""
    return _handed_out(lang) if language_for(lang).compounds else []


def _handed_out(lang: str) -> list[str]:
    if words := unsplit_words(lang):
        record_use(lang)
    return words


def unsplit_words(lang: str) -> list[str]:
    """Returns a language's list without recording its use, for a caller that may not write it."""
    return _listed(dictionary_for(lang) or lang) if has_dictionaries() else []


@cache
def _listed(lang: str) -> list[str]:
    def build() -> list[str]:
        return sorted(set(_hebrew() if lang == "he" else _derived(lang)))

    return cached(f"unsplit-words-{lang}", _SOURCES, list[str], build, language_for(lang).compounds)


def _hebrew() -> Iterator[str]:
    from conformance.reference import hebrew, lexicon

    for word in set(lexicon.load("he").unpacked().values()):
        looks_prefixed = len(word) > 2 and word[0] in HEBREW_PREFIXES and word.isalpha()
        if looks_prefixed and hebrew.fold(word[1:]) not in (hebrew.fold(word), *hebrew.expansions(word)):
            yield word.translate(_MEDIAL)


def _derived(lang: str) -> Iterator[str]:
    from conformance.reference import compounds, lexicon

    rules, listed, dictionary = COMPOUND_RULES[language_for(lang).code], set(compound_parts(lang)), lexicon.load(lang)
    suffixes = rules.weak_suffixes & (listed | rules.short_words)
    ends = tuple(suffixes)
    spellings = {form for form in dictionary.forms() if form.endswith(ends)} if ends else set()
    for word, suffix in product(set(map(str.lower, spellings)), suffixes):
        first = word.removesuffix(suffix)
        forms = (first.removesuffix(joined) + alone for joined, alone in rules.links if first.endswith(joined))
        if first == word or listed.isdisjoint(forms):
            continue
        if lang != "de":
            is_compound = suffix in compounds.parts(word, lang)
        elif suffix == "ei":
            is_compound = bool(dictionary.lemma(f"{word.title()}er"))  # Hühnereier, but Bäckereien.
        else:
            # The other suffixes make adjectives, so a noun that does not inflect as one is a compound: Hotelbar.
            is_compound = word not in spellings and not dictionary.lemma(f"{word.title()}r")
        if not is_compound:
            yield word
