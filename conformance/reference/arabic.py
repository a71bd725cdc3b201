"""Arabic terms: vowel marks, spelling variants, the article, and the particles and pronouns that attach to a word."""

import sys
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import chain

import regex

from conformance.languages import affixes, spelling
from conformance.reference import lexicon

_OPTIONAL = regex.compile(r"[\p{M}\u0640\u06e5\u06e6]+")
_SAME_LETTER = str.maketrans(spelling.ARABIC_KEYBOARD)
_LOOSE = (spelling.HAMZA_BEFORE_WAW, *spelling.ARABIC_LOOSE.items())
_PROCLITICS = regex.compile(affixes.ARABIC_PARTICLES)
_ENDING = regex.compile(r"(?<=...)(?:ات|ون|ين|ان|ه|اء?)$")
_ARTICLE = affixes.ARABIC_ARTICLE
_LONGEST_WORD = 30


def exact(word: str) -> str:
    """The word without vowel marks or tatweel. Hamza seats, alef maqsura and ta marbuta stay as written."""
    return _OPTIONAL.sub("", word).translate(_SAME_LETTER)


@lru_cache(maxsize=1 << 14)
def fold(word: str) -> str:
    """The stem of the word's likeliest reading. Spellings that differ in hamza or final dots give the same one."""
    return _term(_loose(exact(word)))


def unstemmed(word: str) -> str:
    """The word in loose spelling, from after its article. An unfinished word has no reading to look up."""
    written = exact(word)
    bases = (written, *_without_proclitics(written))
    return _loose(next((base[2:] for base in bases if base.startswith(_ARTICLE) and len(base) > 4), written))


def expansions(word: str) -> Iterable[str]:
    """The folded terms of the other words that this one may be, with clitics attached."""
    written = exact(word)
    loose = _loose(written)
    if len(loose) > _LONGEST_WORD:
        return []
    lemmas = _lemmas()
    # A headword's first letter is its own: وزير (minister) is not و and زير (jar).
    bases = [written] if lemmas.get(loose) == loose else [written, *_without_proclitics(written)]
    bases += [stem for base in bases for stem in _without_pronoun(base)]
    if len(written) > 4 and written.endswith("اء"):
        bases.append(written[:-1])
    bases += [base[2:] for base in bases if base.startswith(_ARTICLE) and len(base) > (3 + (lemmas.get(base) == base))]
    known = loose in lemmas
    terms = {_term(base) for base in map(_loose, bases) if base in lemmas or (not known and len(base) > 2)}
    return sorted(terms - {fold(word)})


def without_clitics(word: str) -> str:
    """The dictionary word after the leading particles and the article, or else the word as it is."""
    written, lemmas = exact(word), _lemmas()
    loose = _loose(written)
    if len(loose) > _LONGEST_WORD or lemmas.get(loose) == loose:
        return word
    bases = list(_without_proclitics(written))
    likely = [base[2:] for base in (written, *bases) if base.startswith(_ARTICLE)] + bases * (loose not in lemmas)
    return next((base for base in likely if len(base) > 2 and _loose(base) in lemmas), word)


def _loose(text: str) -> str:
    for letter, typed in _LOOSE:
        text = text.replace(letter, typed)
    return text


@cache
def _lemmas() -> dict[str, str]:
    """The dictionary in loose spelling. Where two forms fall together, a headword wins."""
    lemmas: dict[str, str] = {}
    # One long text is respelt much faster than its words one by one.
    words = _loose("\n".join(chain.from_iterable(lexicon.load("ar").unpacked().items()))).split("\n")
    for key, value in zip(words[::2], map(sys.intern, words[1::2]), strict=True):
        if key == value or key not in lemmas:
            lemmas[key] = value
    return lemmas


def _without_proclitics(word: str) -> Iterator[str]:
    """The word without each run of leading particles, longest base first."""
    for size in range(1, _PROCLITICS.match(word).end() + 1):  # type: ignore[union-attr]
        base = word[size:]
        if len(base) < 2:
            return
        if word[size - 1] == "ل" and base[0] == "ل":
            # The article loses its alef after ل, and its lam too before a third one.
            yield "ا" + base
            yield _ARTICLE + base
        yield base


def _without_pronoun(word: str) -> Iterator[str]:
    """The word without an attached pronoun, in each spelling that it may have alone."""
    if word.startswith(_ARTICLE):
        return
    for pronoun in affixes.ARABIC_PRONOUNS:
        stem = word.removesuffix(pronoun)
        if stem != word and len(stem) > (2 if len(pronoun) == 1 else 1):
            if stem[-1] == "ت":
                yield stem[:-1] + "ة"
            yield stem
            if stem[-1] == "ا":
                yield stem[:-1] + "ى"
            if stem[-1] == "و":
                yield stem + "ا"


def _readings(word: str) -> Iterator[str]:
    """What the word may be without its clitics, likeliest first."""
    bases = [word, *_without_proclitics(word)]
    for base in bases:
        # The dictionary may file a form with the article under another lemma than the form without.
        if base.startswith(_ARTICLE) and len(base) > 5:
            yield base[2:]
        yield base
    yield from (base[2:] for base in bases if base.startswith(_ARTICLE) and len(base) > 3)
    yield from (_loose(stem) for base in bases for stem in _without_pronoun(base))
    # The accusative ending is written with an alef.
    yield from (base[:-1] for base in bases if base.endswith("ا") and len(base) > 3)


def _term(word: str) -> str:
    if len(word) > _LONGEST_WORD:
        return word
    lemmas = _lemmas()
    lemma = next((lemmas[reading] for reading in _readings(word) if reading in lemmas), None)
    if lemma is None:
        bases = (word, *_without_proclitics(word))
        lemma = next((base for base in bases if base.startswith(_ARTICLE)), word)
        if lemma.startswith("و") and len(lemma) > 4:
            lemma = lemma[1:]
    if lemma.startswith(_ARTICLE) and len(lemma) > 4:
        lemma = lemmas.get(lemma[2:], lemma[2:])
    return _ENDING.sub("", lemma)
