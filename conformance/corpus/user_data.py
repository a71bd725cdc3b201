"""The documents and searches that `diff` and `fix` take beside the cases."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from conformance.corpus.clicks import ClickedDocuments, for_clicks
from conformance.corpus.documents import Position, read_corpus
from conformance.corpus.judgements import read_judgements
from conformance.corpus.log.reading import LoggedSearch, LogOptions, read_search_log
from conformance.corpus.logged_searches import LogMode, log_mode
from conformance.model.corpus import CorpusDocument, CorpusOptions


class UserData(NamedTuple):
    """Says where the user's documents are, and perhaps their searches, and reads them."""

    corpus: Path
    corpus_options: CorpusOptions
    log: Path | None
    log_options: LogOptions
    match: LogMode | None = None

    def with_judged_queries(self) -> "UserData":
        """Takes a BEIR folder's judged queries as the log, if no other is given."""
        if not self.log and self.corpus.is_dir() and read_judgements(self.corpus):
            return self._replace(log=self.corpus)
        return self

    def read_searches(self) -> list[LoggedSearch]:
        """Returns the log. A search without a language gets the corpus's, if `--lang` gives one."""
        searches = read_search_log(self.log, self.log_options) if self.log else []
        return [replace(search, lang=search.lang or self.corpus_options.lang) for search in searches]

    def read_documents(
        self, searches: Sequence[LoggedSearch], clicks: ClickedDocuments, position: Position | None = None
    ) -> Iterator[CorpusDocument]:
        """Yields the documents, and shows each to `clicks`."""
        return clicks.noting(read_corpus(self.corpus, for_clicks(self.corpus_options, searches), position))

    def mode_for(self, searches: Sequence[LoggedSearch]) -> LogMode:
        return self.match or log_mode(searches, is_judged=bool(self.log and self.log.is_dir()))
