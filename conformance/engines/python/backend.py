"""Two Python functions as the two sides. Their terms go into FTS5 as opaque terms, so the hit is a real one."""

import sqlite3
from contextlib import closing
from hashlib import sha256
from typing import Annotated

from msgspec import Meta

from conformance.config.settings import Settings
from conformance.config.user_code import Code, CodeRaisedError
from conformance.engines.embedded import remedies
from conformance.engines.sqlite.fts5 import Table, TableDefinition, match_expression
from conformance.model.files import packaged
from conformance.model.trials import Answer, Document, Engine, Observation, Refusal, Stored
from conformance.plugin.pooling import Pool, PoolingBackend, Search

FIELD = "text"
# FTS5 cuts a token at 32,768 bytes, which would make two long terms equal.
_LONGEST_SPELLED_TERM = 8_000


class PythonSettings(Settings, frozen=True, kw_only=True):
    index_analyzer: Annotated[Code, Meta(description="`str -> iterable of str`, for documents.")]
    query_analyzer: Annotated[Code, Meta(description="`str -> iterable of str`, for queries.")]


class PythonBackend(PoolingBackend[PythonSettings]):
    runs_side_by_side = True
    settings_type = PythonSettings
    remedies = remedies.PYTHON
    profiles = packaged("analyzers") / "python"
    tells_languages_apart = False
    joins_languages = True

    def start(self) -> Engine:
        return Engine(
            version=f"SQLite {sqlite3.sqlite_version}",
            query_terms_from="observed",
            notes=["The query was assumed: every term of `query_analyzer` is required."],
        )

    def observe_pool(self, pool: Pool) -> Observation:
        spellings: dict[str, str] = {}
        refused: dict[int, Refusal] = {}
        with closing(Table(TableDefinition("ascii"), [FIELD])) as table:
            for row, document in enumerate(pool.documents):
                terms = self._index_terms(document)
                if isinstance(terms, Refusal):
                    refused[row] = terms
                    continue
                tokens = [_opaque(term) for term in terms]
                spellings.update(zip(tokens, terms, strict=True))
                table.add(row, {FIELD: " ".join(tokens)})
            stored = table.terms_by_row()
            return Observation(
                [
                    refused.get(row) or Stored({FIELD: [spellings[token] for token in stored[row]]})
                    for row in range(len(pool.documents))
                ],
                [self._answer(table, search, pool.limit) for search in pool.searches],
            )

    def _index_terms(self, document: Document) -> list[str] | Refusal:
        terms: list[str] = []
        for part in (document, *document.beside):
            if isinstance(more := _analysed(self.settings(part.lang).index_analyzer, part.text), Refusal):
                return more
            terms += more
        return terms

    def _answer(self, table: Table, search: Search, limit: int | None) -> Answer | Refusal:
        query = search.query
        terms = _analysed(self.settings(query.locale).query_analyzer, query.text)
        if isinstance(terms, Refusal):
            return terms
        expression = match_expression([_opaque(term) for term in terms], query.mode)
        return Answer({FIELD: terms}, table.scores({FIELD: expression}, search.among, limit))


def _analysed(analyzer: Code, text: str) -> list[str] | Refusal:
    try:
        # An empty term, as `re.split` leaves at the ends, would let any two texts match.
        return [term for term in analyzer.terms(text) if term]
    except CodeRaisedError as error:
        return Refusal("error", str(error))


def _opaque(term: str) -> str:
    """Hexadecimal passes FTS5's tokenizer unchanged and keeps prefixes."""
    raw = term.encode()
    return raw[:_LONGEST_SPELLED_TERM].hex() + (sha256(raw).hexdigest() if len(raw) > _LONGEST_SPELLED_TERM else "")
