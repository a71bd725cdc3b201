"""Queries and their relevance judgements, as BEIR and TREC keep them."""

import csv
import io
import json
import math
from collections.abc import Container, Iterator
from pathlib import Path
from typing import NamedTuple

from conformance.languages.tags import language_tag
from conformance.model.errors import ConformanceError, Location
from conformance.model.files import read_text

QUERIES = "queries.jsonl"
# The second is where BEIR keeps the judgements that it evaluates on.
QRELS = ("qrels.tsv", "qrels/test.tsv")
_MAX_MEGABYTES = 256
_ROW = "a query's id, a document's id and a score"
_COLUMNS = {
    "query": {"queryid", "qid", "query", "topic", "topicid"},
    "document": {"corpusid", "docid", "documentid", "document", "doc", "docno", "pid"},
    "score": {"score", "relevance", "rel", "label", "grade"},
}


class JudgedQuery(NamedTuple):
    """`lang` is None where the file gives none. `relevant` are the ids of the documents with a score above 0."""

    text: str
    lang: str | None
    relevant: list[str]


class Judgements(NamedTuple):
    """`documents` has every judged id, with the line that first names it."""

    queries: list[JudgedQuery]
    documents: dict[str, Location]

    def require_documents(self, in_corpus: Container[str]) -> None:
        _require_known(self.documents, in_corpus, "document", "the corpus")


def read_judgements(folder: Path) -> Judgements | None:
    """None if the folder has neither queries nor judgements."""
    qrels = next((folder / name for name in QRELS if (folder / name).is_file()), None)
    if qrels is None and not (folder / QUERIES).is_file():
        return None
    if qrels is None:
        raise ConformanceError(f"{QUERIES} needs its judgements beside it, in {' or '.join(QRELS)}", Location(folder))
    queries = _read_queries(folder / QUERIES)
    scores: dict[tuple[str, str], float] = {}
    asked: dict[str, Location] = {}
    documents: dict[str, Location] = {}
    for query, document, score, location in _read_qrels(qrels):
        if scores.setdefault((query, document), score) != score:
            raise ConformanceError(f"`{query}` and `{document}` were given another score before", location)
        asked.setdefault(query, location)
        documents.setdefault(document, location)
    _require_known(asked, queries, "query", QUERIES)
    relevant = [pair for pair, score in scores.items() if score > 0]
    if not relevant:
        raise ConformanceError("no judgement has a score above 0", Location(qrels))
    for query, document in relevant:
        queries[query].relevant.append(document)
    return Judgements(list(queries.values()), documents)


def _require_known(named: dict[str, Location], known: Container[str], kind: str, place: str) -> None:
    if unknown := [name for name in named if name not in known]:
        others = ", ".join(f"`{name}`" for name in unknown[1:4])
        more = f" (nor are {len(unknown) - 1:,} more, such as {others})" if others else ""
        raise ConformanceError(
            f"the judged {kind} `{unknown[0]}` is not in {place}{more}; mend the id or remove the row",
            named[unknown[0]],
        )


def _read_queries(path: Path) -> dict[str, JudgedQuery]:
    queries: dict[str, JudgedQuery] = {}
    for location, line in _lines(path):
        try:
            row = json.loads(line)
        except (ValueError, RecursionError) as error:
            raise ConformanceError(
                f"the line is not one JSON object: {getattr(error, 'msg', error)}", location
            ) from None
        name = row.get("_id", row.get("id")) if isinstance(row, dict) else None
        if type(name) not in {str, int} or not isinstance(text := row.get("text"), str) or not text.strip():
            raise ConformanceError('a query needs `_id` and `text`, such as {"_id": "q1", "text": "çay"}', location)
        if text.encode(errors="ignore").decode() != text:
            raise ConformanceError("`text` holds half of a surrogate pair, which is no character", location)
        query = JudgedQuery(text, language_tag(row["lang"], location) if row.get("lang") else None, [])
        if queries.setdefault(str(name).strip(), query) != query:
            raise ConformanceError(f"another query has the id `{name}`", location)
    return queries


def _read_qrels(path: Path) -> Iterator[tuple[str, str, float, Location]]:
    """Three columns in BEIR's order, TREC's four, or any that a header names. Two columns mean a score of 1."""
    columns: list[int] = []
    header: list[str] = []
    for location, cells in _rows(path):
        names = ["".join(filter(str.isalpha, cell.lower())) for cell in cells]
        named = [
            next((at for at, name in enumerate(names) if name in synonyms), None) for synonyms in _COLUMNS.values()
        ]
        # A header stands again wherever files were joined.
        if cells == header or (not columns and None not in named[:2] and not any(map(str.isdigit, "".join(cells)))):
            header, columns = cells, [at for at in named if at is not None]
            if len(columns) == 2 and cells[2:]:
                raise ConformanceError("the header names no column `score` or `relevance`", location)
            continue
        columns = columns or {2: [0, 1], 3: [0, 1, 2], 4: [0, 2, 3]}.get(len(cells), [])
        width = len(header) or max(columns, default=-1) + 1
        if not columns or not max(columns) < len(cells) <= width or not all(cells[at] for at in columns):
            found = " | ".join(cells)[:80]
            raise ConformanceError(f"expected {_ROW}, in the same columns in every row, not `{found}`", location)
        query, document, score = [*(cells[at] for at in columns), "1"][:3]
        yield query, document, _score(score, location), location


def _score(written: str, location: Location) -> float:
    try:
        if math.isfinite(score := float(written.replace(",", "."))):
            return score
    except ValueError:
        pass
    raise ConformanceError(
        f"the score `{written}` is not a number; a row is {_ROW}, and a header is query-id, corpus-id, score", location
    )


def _rows(path: Path) -> Iterator[tuple[Location, list[str]]]:
    for location, line in _lines(path):
        delimiter = next((mark for mark in "\t;," if mark in line and (mark == "\t" or not _is_spaced(line))), " ")
        try:
            (written,) = csv.reader([line.strip(" \r\n")], delimiter=delimiter, skipinitialspace=True)
        except csv.Error as error:
            raise ConformanceError(f"cannot read the row: {error}", location) from None
        cells = [cell.strip() for cell in written]
        while cells and not cells[-1]:
            cells.pop()
        if cells and not line.startswith("# "):
            yield location, cells


def _is_spaced(line: str) -> bool:
    """Whether it is a row of TREC's, whose ids may hold commas."""
    words = line.split()
    return len(words) == 4 and words[1] in {"0", "Q0"}


def _lines(path: Path) -> Iterator[tuple[Location, str]]:
    for number, written in enumerate(io.StringIO(read_text(path, _MAX_MEGABYTES), newline=None), 1):
        if (line := written.removeprefix("\ufeff")).strip():
            yield Location(path, number), line
