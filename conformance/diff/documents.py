"""The corpus, read once and kept in a file, so that both sides get the same documents and a pipe will do."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from random import Random

import regex
from msgspec import json

from conformance.corpus.log.reading import LoggedSearch
from conformance.languages.scripts import CJK, SOUTHEAST_ASIAN, UNSPACED
from conformance.model.corpus import CorpusDocument
from conformance.model.trials import Document

WORDS_COMPARED = 3_000
SEARCHES_DRAWN = 600
_WORDS_INDEXED, _WORDS_A_TEXT = 100_000, 100
_FEWEST_A_LANGUAGE = 200
_DOCUMENTS_COMPARED = 200
_LONGEST_COMPARED = 20_000
_LONGEST_WORD = 60
_MOST_DISTINCT = 500_000
_SPACED = rf"[[\p{{L}}\p{{M}}\p{{N}}]--[{UNSPACED}]]+"
# No segmenter is assumed: a script without spaces gives pieces about as long as its words.
_WORD = regex.compile(
    rf"{_SPACED}(?:['’-]{_SPACED})*|[{CJK['Hangul']}]+|[{CJK['Katakana']}]+|[{''.join(CJK.values())}]{{1,2}}"
    rf"|(?:(?=[{''.join(SOUTHEAST_ASIAN.values())}])\X){{1,4}}",
    regex.V1,
)
_ACCENT = regex.compile(r"(?<=[\p{Latin}\p{Greek}])\p{Mn}+")
_decode = json.Decoder(CorpusDocument).decode


class KeptCorpus:
    """Those in a language that `is_served`; the others are counted in `unserved`."""

    def __init__(self, documents: Iterable[CorpusDocument], is_served: Callable[[str], bool], path: Path) -> None:
        self.path = path
        self.languages: Counter[str] = Counter()
        self.unserved: Counter[str] = Counter()
        self.words: dict[str, Counter[str]] = defaultdict(Counter)
        self.sample: list[Document] = []
        self.places: dict[str, int] = {}
        random, size = Random(0), 0
        with path.open("wb") as file:
            for document in documents:
                if not is_served(document.lang):
                    self.unserved[document.lang] += 1
                    continue
                self.places.setdefault(document.id, size)
                size += file.write(json.encode(document) + b"\n")
                self._count(document)
                if len(self.sample) < _DOCUMENTS_COMPARED:
                    self.sample.append(Document(document.text[:_LONGEST_COMPARED], document.lang))
                elif (place := random.randrange(self.languages.total())) < _DOCUMENTS_COMPARED:
                    self.sample[place] = Document(document.text[:_LONGEST_COMPARED], document.lang)

    def _count(self, document: CorpusDocument) -> None:
        self.languages[document.lang] += 1
        words = self.words[document.lang]
        words.update(_WORD.findall(document.text))
        if len(words) > _MOST_DISTINCT:
            self.words[document.lang] = Counter(dict(words.most_common(_MOST_DISTINCT // 2)))

    def with_id(self, document_id: str) -> CorpusDocument:
        with self.path.open("rb") as file:
            file.seek(self.places[document_id])
            return _decode(file.readline())

    def text_of(self, document_id: str) -> str:
        return self.with_id(document_id).text

    def common_words(self) -> list[Document]:
        return [
            Document(word, lang) for lang in self.words for word in self._ranked(lang)[: self._share(WORDS_COMPARED)]
        ]

    def rarer_words(self) -> list[Document]:
        """Many to a text, which is enough to see that one of them is indexed differently."""
        texts = []
        for lang in self.words:
            words = self._ranked(lang)[self._share(WORDS_COMPARED) : self._share(_WORDS_INDEXED)]
            starts = range(0, len(words), _WORDS_A_TEXT)
            texts += [Document(" ".join(words[start : start + _WORDS_A_TEXT]), lang) for start in starts]
        return texts

    def drawn_searches(self) -> list[LoggedSearch]:
        """Words from the commonest to the rarest, each also as it is typed in a hurry."""
        searches = []
        for lang in self.words:
            ranked, half = self._ranked(lang), self._share(SEARCHES_DRAWN) // 2
            rare = ranked[half:]
            words = ranked[:half] + Random(0).sample(rare, min(half, len(rare)))
            typed = dict.fromkeys(form for word in words for form in (word, _hurried(word)))
            searches += [LoggedSearch(query, 1, lang, {}) for query in typed]
        return searches

    def _ranked(self, lang: str) -> list[str]:
        return [word for word, _ in self.words[lang].most_common() if len(word) <= _LONGEST_WORD]

    def _share(self, in_all: int) -> int:
        return max(_FEWEST_A_LANGUAGE, in_all // len(self.words))


def read_kept(path: Path) -> Iterator[CorpusDocument]:
    with path.open("rb") as file:
        yield from map(_decode, file)


def _hurried(word: str) -> str:
    return unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFD", word.lower())))
