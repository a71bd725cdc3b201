"""Chooses words that few documents hold. Only for those does a list of best hits show all that were found."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, islice
from unicodedata import normalize

import regex

from conformance.corpus.sampling.passages import Passage
from conformance.languages import language_for, primary_language
from conformance.languages.words import folded, is_unspaced_run, written_words

_WORDS_TO_FIND_A_DOCUMENT = 3
_COMMON_WORDS = 4
_ONE_UNSPACED_WORD = regex.compile(r"[\p{Katakana}ーｰﾞﾟ\p{M}]+|\p{Han}{1,4}")


class Holders:
    """Counts the sampled documents that have a word's letters, in any case and with any accents, also inside a word."""

    def __init__(self, passages: Sequence[Passage]) -> None:
        texts = [_comparable(passage.text) + "\n" for passage in passages]
        self._text = "".join(texts)
        self._ends = list(accumulate(map(len, texts)))
        self._documents = [passage.document for passage in passages]
        self.are_at_most = cache(self._are_at_most)

    def _are_at_most(self, most: int, word: str) -> bool:
        letters, start = _comparable(word), 0
        holders: set[str] = set()
        while len(holders) <= most and (at := self._text.find(letters, start)) >= 0:
            number = bisect_right(self._ends, at)
            holders.add(self._documents[number])
            start = self._ends[number]
        return len(holders) <= most


def is_stop_word(word: str, lang: str) -> bool:
    """Goes by a public list, since a search that is only read cannot be asked. English ones are often the default."""
    lower = language_for(lang).lower(normalize("NFC", word))
    return lower in _stop_words(primary_language(lang)) or lower in _stop_words("en")


def is_typed_whole(word: str) -> bool:
    """A run without spaces is mostly a clause, or a word with its particles, which nobody searches for."""
    return not is_unspaced_run(word) or bool(_ONE_UNSPACED_WORD.fullmatch(word))


def commonest_words(words: Counter[str], lang: str) -> list[str]:
    """Gives a few words that should fill a list of hits, whether or not the search has stop words."""
    by_count = [word for word, _ in words.most_common()]
    return [*by_count[:1], *islice((word for word in by_count if not is_stop_word(word, lang)), _COMMON_WORDS)]


def telling_words(text: str, lang: str) -> list[str]:
    """Gives a few words that should find the text on any engine: long ones, and those of plain letters first."""
    words = [word for word in dict.fromkeys(written_words(text)) if not is_stop_word(word, lang)]
    words.sort(key=lambda word: (not (word.isascii() and word.isalpha()), not is_typed_whole(word), -len(word)))
    return words[:_WORDS_TO_FIND_A_DOCUMENT]


def _comparable(text: str) -> str:
    return folded(normalize("NFKC", text))


@cache
def _stop_words(lang: str) -> set[str]:
    from stopwordsiso import stopwords

    return set(stopwords("no" if lang in {"nb", "nn"} else lang))
