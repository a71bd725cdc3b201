"""Counts a corpus's words, and draws from them the words to compare and the searches to ask."""

import unicodedata
from collections import Counter, defaultdict
from random import Random

import regex

from conformance.corpus.log.reading import LoggedSearch
from conformance.languages.words import search_words
from conformance.model.corpus import CorpusDocument
from conformance.model.trials import Document

COMMON_WORDS = 3_000
SEARCHES_DRAWN = 600
_RARER_WORDS, _WORDS_A_TEXT = 100_000, 100
_FEWEST_A_LANGUAGE = 200
_LONGEST_WORD = 60
_MOST_DISTINCT = 500_000
_ACCENT = regex.compile(r"(?<=[\p{Latin}\p{Greek}])\p{Mn}+")


class Vocabulary:
    """Counts each language's words in `counts`. Past a limit, it forgets the rarer half."""

    def __init__(self) -> None:
        self.counts: dict[str, Counter[str]] = defaultdict(Counter)

    def add(self, document: CorpusDocument) -> None:
        counts = self.counts[document.lang]
        counts.update(search_words(document.text))
        if len(counts) > _MOST_DISTINCT:
            self.counts[document.lang] = Counter(dict(counts.most_common(_MOST_DISTINCT // 2)))

    def common_words(self) -> list[Document]:
        most = self._per_language(COMMON_WORDS)
        return [Document(word, lang) for lang in self.counts for word in self._ranked(lang)[:most]]

    def rarer_words(self) -> list[Document]:
        """Returns the next commonest words, many to a text. That is enough to see if one is indexed differently."""
        texts = []
        for lang in self.counts:
            words = self._ranked(lang)[self._per_language(COMMON_WORDS) : self._per_language(_RARER_WORDS)]
            starts = range(0, len(words), _WORDS_A_TEXT)
            texts += [Document(" ".join(words[start : start + _WORDS_A_TEXT]), lang) for start in starts]
        return texts

    def drawn_searches(self) -> list[LoggedSearch]:
        """Stands in for a log: returns common and rare words, each also as it is typed in a hurry."""
        searches = []
        for lang in self.counts:
            ranked, half = self._ranked(lang), self._per_language(SEARCHES_DRAWN) // 2
            rare = ranked[half:]
            words = ranked[:half] + Random(0).sample(rare, min(half, len(rare)))
            typed = dict.fromkeys(form for word in words for form in (word, _hurried(word)))
            searches += [LoggedSearch(query, 1, lang, {}) for query in typed]
        return searches

    def _ranked(self, lang: str) -> list[str]:
        return [word for word, _ in self.counts[lang].most_common() if len(word) <= _LONGEST_WORD]

    def _per_language(self, in_all: int) -> int:
        return max(_FEWEST_A_LANGUAGE, in_all // len(self.counts))


def _hurried(word: str) -> str:
    return unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFD", word.lower())))
