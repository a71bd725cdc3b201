"""The searches that people made, from a table, a workbook, JSON lines, an access log, a list or a BEIR folder."""

import codecs
import io
import re
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

from conformance.corpus.documents import named_delimiter, opened
from conformance.corpus.judgements import QRELS, QUERIES, read_judgements
from conformance.corpus.limits import EmptyRows
from conformance.corpus.log.access_log import are_requests, requested_searches
from conformance.corpus.log.columns import LogOptions, is_query_heading
from conformance.corpus.log.json_log import read_json_log
from conformance.corpus.log.rows import LoggedSearch, SearchTally
from conformance.corpus.log.tables import BLANK_OR_COMMENT, is_table, read_tables, stacked_tables
from conformance.corpus.log.workbook import ZIP_START, workbook_sheets
from conformance.corpus.table import HEADER_WITHIN, text_lines
from conformance.model.errors import ConformanceError, Location
from conformance.model.files import MEGABYTE

__all__ = ["LogOptions", "LoggedSearch", "log_files", "read_search_log"]

MAX_MEGABYTES = 512
MAX_DISTINCT = 1_000_000
_TOO_LARGE = (
    f"the log is over the limit of {MAX_MEGABYTES} MB; export a shorter period, or each query once with its count"
)
_JSON = re.compile(r'\s*(\[\s*)?\{\s*("|$)|\s*\[\s*$')
_XLS_START = b"\xd0\xcf\x11\xe0"
# If most of a list's lines look like one of these, they are records of which the search is only a part.
_RECORDS = {
    "counts": re.compile(r"^( +\d+ \S|\d+\t.|.+\t[\d,. ]+$)"),
    "dates or times": re.compile(r"\d\d:\d\d:\d\d|\d{4}-\d\d-\d\d|^\d{10}\b"),
    "markup, parameters or other fields": re.compile(r"""^\s*<.*>$|\w=\S|["']\s*:\s|https?://"""),
}
_LINES_EXAMINED, _LONGEST_EXAMINED = 10_000, 1_000


def read_search_log(path: Path, options: LogOptions | None = None) -> list[LoggedSearch]:
    """Each query once for each language that it was made in, the commonest first."""
    try:
        return (_read_folder(path) if path.is_dir() else _read_file(path, options or LogOptions())).finish()
    except ConformanceError as error:
        raise ConformanceError(error.message, error.location or Location(path)) from None


def log_files(path: Path) -> list[Path]:
    """The files that a log is read from, whichever of them exist."""
    return [path / name for name in (QUERIES, *QRELS)] if path.is_dir() else [path]


def _read_folder(path: Path) -> SearchTally:
    if not (judgements := read_judgements(path)):
        raise ConformanceError(f"a folder is a log only if it has {QUERIES} and {QRELS[0]}")
    tally = SearchTally(MAX_DISTINCT)
    for query in judgements.queries:
        tally.add(query.text, 1, query.lang, query.relevant)
    return tally


def _read_file(path: Path, options: LogOptions) -> SearchTally:
    def new_tally() -> SearchTally:
        return SearchTally(MAX_DISTINCT, options.parameter)

    with opened(path) as (stored, file):
        if path.stat().st_size > MAX_MEGABYTES * MEGABYTE:
            raise ConformanceError(_TOO_LARGE)
        if file.peek(4).startswith(_XLS_START):
            raise ConformanceError("the workbook is an old .xls or has a password; save it as .xlsx or CSV")
        if file.peek(4).startswith(ZIP_START):
            if file is not stored:
                raise ConformanceError("a workbook is compressed already, and is not read from a .gz file; unpack it")
            sheets = (stacked_tables(_content(lines, path), name) for name, lines in workbook_sheets(file, path))
            return read_tables(chain.from_iterable(sheets), path, options, ",", new_tally)
        lines = _content(_decoded(file, path), path)
        top = list(islice(lines, HEADER_WITHIN))
        lines = chain(top, lines)
        first = next((line for line in top if line.strip()), "")
        is_named_table = bool(named_delimiter(path) or any(options.columns) or options.table)
        tally = new_tally()
        if _JSON.match(first) or {".json", ".jsonl", ".ndjson"} & {*map(str.lower, path.suffixes[-2:])}:
            read_json_log(lines, path, options, tally)
        elif not options.query_column and (are_requests(top) or (options.parameter and not is_named_table)):
            for query, count in requested_searches(lines, path, options.parameter).items():
                tally.add(query, count, None)
        elif is_named_table or is_table(top, options):
            return read_tables(stacked_tables(lines), path, options, named_delimiter(path) or "\t", new_tally)
        else:
            _read_list(lines, tally)
        return tally


def _decoded(file: io.BufferedReader, path: Path) -> Iterator[str]:
    """Matomo's CSV and Excel's "Unicode text" are UTF-16, and say so."""
    is_wide = file.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return text_lines(file, path, "utf-16" if is_wide else "utf-8-sig")


def _content(lines: Iterator[str], path: Path) -> Iterator[str]:
    """The comments at the top are made blank, which keeps the numbers of the lines."""
    size, is_top, empty = 0, True, EmptyRows()
    for number, written in enumerate(lines, 1):
        line = written.removeprefix("\ufeff")
        try:
            if (size := size + len(line)) > MAX_MEGABYTES * MEGABYTE:
                raise ConformanceError(_TOO_LARGE)
            if "\0" in line:
                raise ConformanceError("the file is not text; save it as CSV in UTF-8")
            if is_empty := bool(BLANK_OR_COMMENT.match(line)):
                empty.add(len(line), 0)
        except ConformanceError as error:
            raise ConformanceError(error.message, Location(path, number)) from None
        is_top = is_top and is_empty
        yield "\n" if is_top else line


def _read_list(lines: Iterator[str], tally: SearchTally) -> None:
    """Under a heading, the lines are taken for searches whatever they look like."""
    rows, has_heading = 0, False
    records = dict.fromkeys(_RECORDS, 0)
    for line in lines:
        if not (query := line.strip(" \t\n")).strip():
            continue
        if not (rows or has_heading) and is_query_heading(query):
            has_heading = True
            continue
        tally.add(query, 1, None)
        rows += 1
        if rows <= _LINES_EXAMINED and not has_heading:
            for kind, pattern in _RECORDS.items():
                records[kind] += bool(pattern.search(line[:_LONGEST_EXAMINED].rstrip()))
    for kind, count in records.items():
        if count > max(1, min(rows, _LINES_EXAMINED) / 2):
            raise ConformanceError(
                f"the lines seem to hold {kind}, and not one search each; make it a table with the header `query` and "
                "perhaps `count`, or give --query-parameter if it is an access log"
            )
