"""Scripts without spaces between words: each character or cluster is a position.

The folded field holds every unigram and bigram, so a word is found however a dictionary would cut the text around it.
A query asks for bigrams, and for a unigram only where it has no more. The exact field holds the words that ICU's
dictionaries find, so a true word ranks above the same characters met by chance.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, groupby, pairwise
from operator import attrgetter
from typing import NamedTuple

import icu
import regex

from conformance.languages.spelling import KANA, KHMER_SUBSCRIPTS
from conformance.reference import korean
from conformance.reference.letters import transliterator
from conformance.reference.text import MAX_WORD_LENGTH, SOFT_BREAK, nfc
from conformance.reference.tokens import Analysis, Token
from conformance.reference.verbs import Verb, inflected_end, readings_in

_CHARACTER = regex.compile(r"\P{M}\p{M}{0,30}")
_TO_HIRAGANA = str.maketrans(KANA)
# Long loanwords are written with and without their last long vowel: コンピューター, コンピュータ.
_OPTIONAL_LONG_VOWEL = regex.compile(r"(?<=[\p{Katakana}ー]{3})ー$")

# A consonant with the vowels written before, on and after it, and any consonant stacked under it.
_CLUSTER = regex.compile(r"[เ-ไເ-ໄ]?\P{M}(?:[\u17d2\u1039]\p{L}|[\p{M}ะาๅະາ]){0,30}")
# NFKC splits sara am into a ring and a vowel, and the tone mark is typed on either side of the ring.
_RING_BEFORE_TONE = regex.compile("([\u0e4d\u0ecd])([\u0e48-\u0e4b\u0ec8-\u0ecb])")
_TONE_BEFORE_VOWEL = regex.compile("([\u0e48-\u0e4b])([\u0e31\u0e34-\u0e37])")


class Run(NamedTuple):
    """A run's tokens, with positions from 0, and the folded characters or clusters that those count."""

    analysis: Analysis
    units: list[str]


def cjk(text: str, lang: str, *, index: bool, prefix: bool = False) -> Run:
    """A query that ends in an inflected verb asks for its dictionary form, unless it is a `prefix`."""
    text = nfc(text.replace(SOFT_BREAK, ""))
    characters = _CHARACTER.findall(text)
    exact = list(_dictionary_words(characters, _word_spans(characters), index=index))
    folded: list[str] = []
    for character in characters:
        folded.append(folded[-1] if character == "々" and folded else _fold_character(character, lang == "ja"))
    letters = "".join(character[0] for character in characters)
    if index:
        tokens = list(_unigrams_and_bigrams(folded))
        if lemmas := [token for verb in readings_in(letters, lang) for token in _lemma_bigrams(verb, folded, lang)]:
            tokens = sorted(dict.fromkeys([*tokens, *lemmas]), key=attrgetter("position"))
        return Run(Analysis(exact, tokens), folded)
    if not prefix and (verb := inflected_end(letters, lang)):
        before = _bigrams(folded[: verb.start]) if verb.start > 1 else ()
        return Run(Analysis(exact, [*before, *_lemma_bigrams(verb, folded, lang)]), folded)
    needed = _CHARACTER.findall(_OPTIONAL_LONG_VOWEL.sub("", korean.without_particles(text)))
    return Run(Analysis(exact, list(_bigrams(folded[: len(needed)]))), folded)


def _lemma_bigrams(verb: Verb, folded: list[str], lang: str) -> list[Token]:
    """Gives the bigrams that the run would have from this verb on, if the verb stood in its dictionary form."""
    first = max(verb.start - 1, 0)
    units = [*folded[first : verb.start], *(_fold_character(character, lang == "ja") for character in verb.lemma)]
    if lang == "ko" and len(units) > 2:  # Most verbs end in 하다, which would find them all.
        units.pop()
    return [token for token in _bigrams(units, first) if token.position < len(folded)]


def southeast_asian(text: str, *, index: bool) -> Run:
    """Thai, Lao, Khmer and Myanmar."""
    text = nfc(text.replace(SOFT_BREAK, "")).replace("เเ", "แ").replace("ເເ", "ແ").replace(*KHMER_SUBSCRIPTS)
    clusters = _CLUSTER.findall(_TONE_BEFORE_VOWEL.sub(r"\2\1", _RING_BEFORE_TONE.sub(r"\2\1", text)))
    words = _word_spans(clusters)
    exact = list(_dictionary_words(clusters, words, index=index))
    if index:
        return Run(Analysis(exact, list(_unigrams_and_bigrams(clusters))), clusters)
    # No bigram spans two words of a query, so the document may have them apart.
    folded = [token for start, end in words for token in _bigrams(clusters[start:end], start)]
    return Run(Analysis(exact, folded), clusters)


def words(run: str) -> list[str]:
    """A run's words as ICU's dictionaries cut it, spelt as they stand."""
    characters = _CHARACTER.findall(run)
    return ["".join(characters[start:end]) for start, end in _word_spans(characters)]


def _dictionary_words(units: list[str], spans: list[tuple[int, int]], *, index: bool) -> Iterator[Token]:
    for is_single, group in groupby(spans, lambda span: span[1] - span[0] == 1):
        words = list(group)
        if is_single:
            # A word that the dictionary lacks falls into single characters, whose order still matters.
            start, end = words[0][0], words[-1][1]
            tokens = (_unigrams_and_bigrams if index else _bigrams)(units[start:end], start)
        else:
            tokens = (Token("".join(units[start:end])[:MAX_WORD_LENGTH], start) for start, end in words)
        yield from (Token(korean.exact(term), position) for term, position in tokens)


def _word_spans(units: list[str]) -> list[tuple[int, int]]:
    # ICU's dictionaries spell sara am as one character, and its offsets count UTF-16 units.
    spelt = [unit.replace("\u0e4dา", "ำ").replace("\u0ecdາ", "ຳ") for unit in units]
    breaker = icu.BreakIterator.createWordInstance(icu.Locale.getRoot())
    breaker.setText("".join(spelt))
    breaks = set(breaker)
    ends = accumulate(len(unit.encode("utf-16-le")) // 2 for unit in spelt)
    return list(pairwise([0, *(count for count, end in enumerate(ends, 1) if end in breaks)]))


def _unigrams_and_bigrams(units: Sequence[str], start: int = 0) -> Iterator[Token]:
    for offset, unit in enumerate(units):
        yield Token(unit, start + offset)
        if offset + 1 < len(units):
            yield Token(unit + units[offset + 1], start + offset)


def _bigrams(units: Sequence[str], start: int = 0) -> Iterator[Token]:
    if len(units) == 1:
        yield Token(units[0], start)
    for position, (first, second) in enumerate(pairwise(units), start):
        yield Token(first + second, position)


@lru_cache(maxsize=32768)
def _fold_character(character: str, japanese: bool) -> str:
    """One character at a time, so that a word folds alike alone and inside a sentence."""
    simplified = str(transliterator("Hant-Hans").transliterate(character))
    # Japanese takes only old forms to everyday ones: 國 to 国, but not 機 (machine) to 机 (desk).
    if japanese and (_is_everyday_kanji(character) or not _is_everyday_kanji(simplified)):
        simplified = character
    return simplified.translate(_TO_HIRAGANA)


def _is_everyday_kanji(character: str) -> bool:
    """Whether it is in level 1 of JIS X 0208, which is rows 16 to 47."""
    return b"\xb0" <= character.encode("euc_jp", "ignore") < b"\xd0"
