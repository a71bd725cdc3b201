"""Samples each language's text evenly, in one pass: every word has the same chance, however long its document."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from itertools import chain
from random import Random
from typing import NamedTuple

from conformance.corpus.records import wanted_columns
from conformance.corpus.served import ServedDocuments
from conformance.model.corpus import CorpusDocument, CorpusOptions

PASSAGE_LENGTH = 5_000
CHARACTERS_PER_LANGUAGE = 6_000_000
CHARACTERS_IN_ALL = 32_000_000
# What a passage takes beside its text, so that a corpus of titles is bounded too.
_OVERHEAD = 100
_LONGEST_REACH = 1_000
_LETTER = re.compile(r"[^\W\d_]")
_GAP = re.compile(r"[\s。、，！？]")


class Passage(NamedTuple):
    """A document, or a part of a long one. Passages of one `cluster` came into the sample together.

    `source` is its column in a whole document, and later the input that this goes to. `document` is an id.
    """

    text: str
    cluster: int
    source: str = ""
    document: str = ""


class PassageReservoir:
    """Every passage, and so every word, has the same chance to be kept. The chance halves whenever it is full."""

    def __init__(self, random: Random, of_whole_corpus: bool) -> None:
        self.passages: list[Passage] = []
        self.documents = self.characters = 0
        self.has_cut = False
        self.capacity = CHARACTERS_PER_LANGUAGE
        self._random = random
        self._of_whole_corpus = of_whole_corpus
        self.chance = 1.0
        self._size = self._to_skip = self._taken = 0

    @property
    def is_complete(self) -> bool:
        return self._of_whole_corpus and self.chance == 1

    def offer_columns(self, document: str, columns: Iterable[tuple[str, str]]) -> None:
        """Offers one document."""
        self.documents += 1
        for column, text in columns:
            self._offer_text(text, column, document)

    def in_inputs(self, routes: Mapping[str, Sequence[str | None]]) -> "PassageReservoir":
        """Gives a copy with each passage in the inputs of its column, and without those that go to none."""
        placed = copy(self)
        placed.passages = [p._replace(source=name or "") for p in self.passages for name in routes.get(p.source, ())]
        return placed

    def _offer_text(self, text: str, column: str, document: str) -> None:
        self.characters += len(text)
        parts = -(-len(text) // PASSAGE_LENGTH)
        while self._to_skip < parts:
            part = text[_edge(text, self._to_skip, parts) : _edge(text, self._to_skip + 1, parts)]
            self._taken += 1
            cluster = self._taken if self._of_whole_corpus else self.documents
            self.passages.append(Passage(part, cluster, column, document))
            self.has_cut |= parts > 1
            self._size += len(part) + _OVERHEAD
            self._halve_until_it_fits()
            self._to_skip += 1 + self._gap()
        self._to_skip -= parts

    def shrink(self, capacity: int) -> None:
        self.capacity = capacity
        if self._size > capacity:
            self._halve_until_it_fits()
            self._to_skip = self._gap()

    def _halve_until_it_fits(self) -> None:
        while self._size > self.capacity:
            self.chance /= 2
            self.passages = [passage for passage in self.passages if self._random.random() < 0.5]
            self._size = sum(len(passage.text) + _OVERHEAD for passage in self.passages)

    def _gap(self) -> int:
        """How many passages go by before the next is kept: one random number for them all."""
        return 0 if self.chance == 1 else int(math.log1p(-self._random.random()) / math.log1p(-self.chance))


def _edge(text: str, part: int, parts: int) -> int:
    """Where a part starts: between words, so that each word is in one part."""
    even = len(text) * part // parts
    gap = _GAP.search(text, even, even + _LONGEST_REACH) if part else None
    return gap.end() if gap else even


class LanguageSample(NamedTuple):
    """The documents that are not all ASCII are kept a second time: in English, say, they hold the few accents."""

    every: PassageReservoir
    beyond_ascii: PassageReservoir


class PassageSample(NamedTuple):
    """`unserved` counts the documents of the languages that no target serves, `wordless` those without a letter.

    `outlines` has, for each language of a corpus that is read whole, a text of each column.
    """

    languages: dict[str, LanguageSample]
    unserved: Counter[str]
    wordless: Counter[str]
    outlines: dict[str, dict[str, str]]


def sample_passages(
    documents: Iterable[CorpusDocument],
    served: ServedDocuments,
    seed: int,
    of_whole_corpus: bool = True,
    options: CorpusOptions | None = None,
) -> PassageSample:
    """Reads the documents to their end. Unless `of_whole_corpus`, they are a sample themselves."""
    sample = PassageSample({}, served.unserved, Counter(), defaultdict(dict))
    languages = sample.languages
    for document in served.among(documents):
        lang, text = document.lang, document.text
        if lang not in languages:
            languages[lang] = LanguageSample(
                *(PassageReservoir(Random(f"{seed} {lang} {n}"), of_whole_corpus) for n in (1, 2))
            )
            for reservoir in chain.from_iterable(languages.values()):
                reservoir.shrink(min(CHARACTERS_PER_LANGUAGE, CHARACTERS_IN_ALL // len(languages)))
        every, beyond_ascii = languages[lang]
        texts = [("", text)]
        if options and document.columns:
            columns, outline = dict(document.columns), sample.outlines[lang]
            texts = [(column, columns[column]) for column in wanted_columns(tuple(columns), lang, options)]
            outline |= {
                name: value
                for name, value in columns.items()
                if not _LETTER.search(outline.get(name, "")) and (value or name not in outline)
            }
        every.offer_columns(document.id, texts)
        if not _LETTER.search(text):
            sample.wordless[lang] += 1
        if not text.isascii():
            beyond_ascii.offer_columns(document.id, texts)
    return sample
