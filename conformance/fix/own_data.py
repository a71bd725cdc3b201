"""The user's documents and searches: a sample small enough to be indexed once for each change."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from random import Random

import regex
from msgspec.structs import replace

from conformance.corpus.clicks import ClickedDocuments, for_clicks
from conformance.corpus.documents import read_corpus
from conformance.corpus.judgements import read_judgements
from conformance.corpus.left_out import with_clicks_on
from conformance.corpus.log.reading import LoggedSearch, read_search_log
from conformance.corpus.logged_searches import log_mode
from conformance.corpus.own_data import OwnData
from conformance.languages.tags import served_as
from conformance.languages.words import search_words
from conformance.model.corpus import CorpusDocument
from conformance.model.errors import ConformanceError, Location, some_of

MOST_DOCUMENTS, MOST_SEARCHES, WORDS_DRAWN = 5_000, 1_000, 300
_MOST_DISTINCT = 200_000
_ACCENT = regex.compile(r"(?<=[\p{Latin}\p{Greek}])\p{Mn}+")


class CorpusSample:
    """`documents` are the clicked ones and a sample of the other served ones, which are `size` in all.

    `words` counts each language's words in all of them. Without a log, the `searches` are `drawn` from those.
    """

    def __init__(self, sources: OwnData, languages: Sequence[str]) -> None:
        corpus = sources.corpus
        log = sources.log or (corpus if corpus.is_dir() and read_judgements(corpus) else None)
        logged = read_search_log(log, sources.log_options) if log else []
        searches = [replace(one, lang=one.lang or sources.corpus_options.lang) for one in logged]
        searches = [one for one in searches if not one.lang or served_as(one.lang, languages)]
        if log and not searches:
            raise ConformanceError("no search is in a language that the target serves", Location(log))
        Random(0).shuffle(searches)
        searches = sorted(searches, key=lambda one: -one.count)[:MOST_SEARCHES]
        self.size = 0
        self.words: dict[str, Counter[str]] = defaultdict(Counter)
        self._unserved: set[str] = set()
        clicked = {name for one in searches for name in one.clicked}
        self.clicks = ClickedDocuments(searches)
        documents = self.clicks.noting(read_corpus(corpus, for_clicks(sources.corpus_options, searches)))
        self.documents = self._sample(documents, languages, clicked)
        if not self.documents:
            unserved = some_of(sorted(self._unserved))
            raise ConformanceError(f"the target serves none of the corpus's languages: {unserved}", Location(corpus))
        if unknown := self.clicks.unknown():
            raise ConformanceError(unknown, Location(log or corpus))
        self.by_id = {document.id: document for document in self.documents}
        self.drawn = not log
        self.searches = with_clicks_on(searches or list(self._drawn_searches()), self.by_id)
        self.mode = sources.match or log_mode(self.searches, is_judged=bool(log and log.is_dir()))

    def _sample(
        self, documents: Iterable[CorpusDocument], languages: Sequence[str], clicked: Collection[str]
    ) -> list[CorpusDocument]:
        random = Random(0)
        wanted: list[CorpusDocument] = []
        others: list[CorpusDocument] = []
        for document in documents:
            if document.lang not in self.words and not served_as(document.lang, languages):
                self._unserved.add(document.lang)
                continue
            self.size += 1
            words = self.words[document.lang]
            words.update(search_words(document.text))
            if len(words) > _MOST_DISTINCT:
                self.words[document.lang] = Counter(dict(words.most_common(_MOST_DISTINCT // 2)))
            if document.id in clicked:
                wanted.append(document)
            elif len(others) < MOST_DOCUMENTS:
                others.append(document)
            elif (place := random.randrange(self.size)) < MOST_DOCUMENTS:
                others[place] = document
        return wanted + others

    def _drawn_searches(self) -> Iterable[LoggedSearch]:
        """Words from the commonest to the rarest, each also as it is typed in a hurry."""
        for lang, counts in self.words.items():
            ranked, half = [word for word, _ in counts.most_common()], max(50, WORDS_DRAWN // len(self.words) // 2)
            words = ranked[:half] + Random(0).sample(ranked[half:], min(half, len(ranked[half:])))
            bare = (unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFD", w))) for w in words)
            yield from (LoggedSearch(query, 1, lang, {}) for query in dict.fromkeys([*words, *map(str.lower, bare)]))
