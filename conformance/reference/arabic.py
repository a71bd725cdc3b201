"""Arabic terms: vowel marks, spelling variants, the article, and the particles and pronouns that attach to a word."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

import regex

from conformance.reference import lexicon

_OPTIONAL = regex.compile(r"[\p{M}\u0640\u06e5\u06e6]+")
# Alef wasla is a reading aid, and the rest are the same letters from a Persian or Urdu keyboard.
_SAME_LETTER = str.maketrans("ٱکیہھۃ", "اكيههة")
# Writers often leave out a hamza and the dots of a final letter.
_LOOSE = (("أ", "ا"), ("إ", "ا"), ("آ", "ا"), ("ى", "ي"), ("ة", "ه"), ("ئو", "وو"), ("ؤ", "و"), ("ئ", "ي"))

# A conjunction, then a preposition or the future marker, which only goes before an imperfect verb.
_PROCLITICS = regex.compile(r"[وف]?(?:[بكل]|س(?=[يتناأ]))?")
_PRONOUNS = ("ه", "ها", "هم", "هن", "هما", "ك", "كم", "كن", "كما", "نا", "ي", "ني")
_ENDING = regex.compile(r"(?<=...)(?:ات|ون|ين|ان|ه|اء?)$")
_ARTICLE = "ال"
_LONGEST_WORD = 30


def exact(word: str) -> str:
    """The word without vowel marks or tatweel. Hamza seats, alef maqsura and ta marbuta stay as written."""
    return _OPTIONAL.sub("", word).translate(_SAME_LETTER)


@lru_cache(maxsize=1 << 14)
def fold(word: str) -> str:
    """The stem of the word's likeliest reading. Spellings that differ in hamza or final dots give the same one."""
    return _term(_loose(exact(word)))


def expansions(word: str) -> Iterable[str]:
    """The folded terms of the other words that this one may be, with clitics attached."""
    written = exact(word)
    loose = _loose(written)
    if len(loose) > _LONGEST_WORD:
        return []
    lemmas = _lemmas()
    # A headword's first letter is its own: وزير (minister) is not و and زير (jar).
    hosts = [written] if lemmas.get(loose) == loose else [written, *_without_proclitics(written)]
    hosts += [stem for host in hosts for stem in _without_pronoun(host)]
    if len(written) > 4 and written.endswith("اء"):
        hosts.append(written[:-1])
    hosts += [host[2:] for host in hosts if host.startswith(_ARTICLE) and len(host) > (3 + (lemmas.get(host) == host))]
    known = loose in lemmas
    terms = {_term(host) for host in map(_loose, hosts) if host in lemmas or (not known and len(host) > 2)}
    return sorted(terms - {fold(word)})


def without_clitics(word: str) -> str:
    """The dictionary word after the leading particles and the article, or else the word as it is."""
    written, lemmas = exact(word), _lemmas()
    loose = _loose(written)
    if len(loose) > _LONGEST_WORD or lemmas.get(loose) == loose:
        return word
    hosts = list(_without_proclitics(written))
    likely = [host[2:] for host in (written, *hosts) if host.startswith(_ARTICLE)] + hosts * (loose not in lemmas)
    return next((host for host in likely if len(host) > 2 and _loose(host) in lemmas), word)


def _loose(text: str) -> str:
    for letter, typed in _LOOSE:
        text = text.replace(letter, typed)
    return text


@cache
def _lemmas() -> dict[str, str]:
    """The dictionary in loose spelling. Where two forms fall together, a headword wins."""
    lemmas: dict[str, str] = {}
    loosen = cache(_loose)
    for form, lemma in lexicon.unpacked("ar").items():
        key, value = _loose(form), loosen(lemma)
        if key == value or key not in lemmas:
            lemmas[key] = value
    return lemmas


def _without_proclitics(word: str) -> Iterator[str]:
    """The word without each run of leading particles, longest host first."""
    for size in range(1, _PROCLITICS.match(word).end() + 1):  # type: ignore[union-attr]
        host = word[size:]
        if len(host) < 2:
            return
        if word[size - 1] == "ل" and host[0] == "ل":
            # The article loses its alef after ل, and its lam too before a third one.
            yield "ا" + host
            yield _ARTICLE + host
        yield host


def _without_pronoun(word: str) -> Iterator[str]:
    """The word without an attached pronoun, in each spelling that it may have alone."""
    if word.startswith(_ARTICLE):
        return
    for pronoun in _PRONOUNS:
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
    hosts = [word, *_without_proclitics(word)]
    for host in hosts:
        # The dictionary may file a form with the article under another lemma than the form without.
        if host.startswith(_ARTICLE) and len(host) > 5:
            yield host[2:]
        yield host
    yield from (host[2:] for host in hosts if host.startswith(_ARTICLE) and len(host) > 3)
    yield from (_loose(stem) for host in hosts for stem in _without_pronoun(host))
    # The accusative ending is written with an alef.
    yield from (host[:-1] for host in hosts if host.endswith("ا") and len(host) > 3)


def _term(word: str) -> str:
    if len(word) > _LONGEST_WORD:
        return word
    lemmas = _lemmas()
    lemma = next((lemmas[reading] for reading in _readings(word) if reading in lemmas), None)
    if lemma is None:
        hosts = (word, *_without_proclitics(word))
        lemma = next((host for host in hosts if host.startswith(_ARTICLE)), word)
        if lemma.startswith("و") and len(lemma) > 4:
            lemma = lemma[1:]
    if lemma.startswith(_ARTICLE) and len(lemma) > 4:
        lemma = lemmas.get(lemma[2:], lemma[2:])
    return _ENDING.sub("", lemma)
