"""The searches that people made, from a table, JSON lines, a plain list or a BEIR folder."""

import codecs
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice
from pathlib import Path

from msgspec import Struct

from conformance.model.corpus import json_members, named_delimiter, opened
from conformance.model.corpus_columns import plain
from conformance.model.corpus_limits import EmptyRows
from conformance.model.corpus_table import HEADER_WITHIN, Layout, read_rows, text_lines
from conformance.model.errors import ConformanceError, Location
from conformance.model.files import MEGABYTE
from conformance.model.judgements import QRELS, QUERIES, read_judgements
from conformance.model.languages import language_tag
from conformance.model.search_log_columns import (
    LogColumns,
    LogOptions,
    find_log_columns,
    is_query_heading,
    whole_number,
)

__all__ = ["LogOptions", "LoggedSearch", "log_files", "read_search_log"]

MAX_MEGABYTES = 512
MAX_DISTINCT = 1_000_000
_TOO_LARGE = (
    f"the log is over the limit of {MAX_MEGABYTES} MB; export a shorter period, or each query once with its count"
)
_SHAPE = 'each line is one object, such as {"query": "çay", "count": 3}'
_JSON = re.compile(r'\s*(\[\s*)?\{\s*("|$)|\s*\[\s*$')
_TOTAL = re.compile(
    r"((grand |sub)?totals?|sum|summe|gesamt(summe|ergebnis)?|total g[ée]n[ée]ral|total geral|totale|totaal|totalt"
    r"|summa|suma|razem|celkem|(genel )?toplam|итого?|общий итог|всего|合計|総計|合计|总计|합계) ?:?"
)
_NO_SEARCH = frozenset({"", "(not set)", "(not provided)", "(other)"})
_NO_VALUE = frozenset({"", "(not set)", "null", "NULL", "\\N", "N/A", "n/a", "#N/A", "-"})
_COUNTED_LINE = re.compile(r" +\d+ \S.*|\d+\t.+|.+\t[\d,. ]+")


class LoggedSearch(Struct, gc=False):
    """A query as it was typed, made `count` times. `clicked` has how many of those led to each document, by its id."""

    query: str
    count: int
    lang: str | None
    clicked: dict[str, int]


def read_search_log(path: Path, options: LogOptions | None = None) -> list[LoggedSearch]:
    """Each query once for each language that it was made in, the commonest first."""
    searches = _Searches()
    if not path.is_dir():
        _read_file(path, options or LogOptions(), searches)
    elif judgements := read_judgements(path):
        for query in judgements.queries:
            searches.add(query.text, 1, query.lang, query.relevant)
    else:
        raise ConformanceError(f"a folder is a log only if it has {QUERIES} and {QRELS[0]}", Location(path))
    if not searches.by_query:
        raise ConformanceError("the log has no searches", Location(path))
    return sorted(searches.by_query.values(), key=lambda search: -search.count)


def log_files(path: Path) -> list[Path]:
    """The files that a log is read from, whichever of them exist."""
    return [path / name for name in (QUERIES, *QRELS)] if path.is_dir() else [path]


class _Searches:
    """Sums the rows of a log."""

    def __init__(self) -> None:
        self.by_query: dict[tuple[str, str | None], LoggedSearch] = {}
        self._size = 0
        self._totals: list[tuple[str, int, str | None, list[str]]] = []
        self._others: Counter[str] = Counter()

    def add(self, query: str, count: int, lang: str | None, clicked: Iterable[str] = ()) -> None:
        if not count:
            return
        if not (search := self.by_query.get((query, lang))):
            search = self.by_query[query, lang] = LoggedSearch(query, 0, lang, {})
            self._size += 1
        search.count += count
        for document in clicked:
            self._size += bool(search.clicked) and document not in search.clicked
            search.clicked[document] = search.clicked.get(document, 0) + count
        if self._size > MAX_DISTINCT:
            raise ConformanceError(
                f"the log is over the limit of {MAX_DISTINCT:,} distinct searches and clicks; keep the commonest"
            )

    def add_row(self, header: Sequence[str], row: Sequence[object], columns: LogColumns) -> None:
        query, written, lang, clicked = (None if at is None else row[at] for at in columns.places)
        if isinstance(query, bool) or not isinstance(query, str | int | None):
            raise ConformanceError(f"the query is `{str(query)[:40]}`, not a string")
        text = "" if query is None else str(query)
        # Matomo sums its rarest searches in a last row, and writes real ones in lower case.
        if text.strip() in _NO_SEARCH or (text == "Others" and plain(header[columns.places[0] or 0]) == "label"):
            return
        is_counted = columns.places[1] is not None
        may_be_total = is_counted and _TOTAL.fullmatch(plain(text))
        if (count := whole_number(written) if is_counted else 1) is None:
            if may_be_total:
                return
            shown = "null" if written is None else str(written).strip()[:40]
            raise ConformanceError(
                f"the count `{shown}` is not a whole number such as 1234 or 1,234; "
                "mend it, or name another column with --count-column"
            )
        if may_be_total and len(self._totals) < MAX_DISTINCT:
            self._totals.append((text, count, _language(lang), _documents(clicked)))
            return
        self.add(text, count, _language(lang), _documents(clicked))
        self._others.update(header[at] for at in columns.unknown if whole_number(row[at]) is not None)

    def finish(self) -> None:
        """People search for `total` too, but not as often as for everything else together."""
        rest = sum(search.count for search in self.by_query.values())
        # To read summed rows as single searches would skew every share.
        if names := [name for name, rows in self._others.items() if rows == rest]:
            raise ConformanceError(
                f"the column `{names[0].strip()[:40]}` may be the count; if so, name it with --count-column, "
                "and if each row is one search, give --count-column ''"
            )
        for text, count, lang, clicked in self._totals:
            if clicked or not 0 < rest <= count or count == 1:
                self.add(text, count, lang, clicked)


def _language(value: object) -> str | None:
    if value is None or (written := str(value).strip()) in _NO_VALUE:
        return None
    try:
        return language_tag(written)
    except ConformanceError:
        raise ConformanceError(
            f"the language `{written[:40]}` is not a tag such as tr or pt-BR; mend it, name another column with "
            "--query-lang-column, or read none with --query-lang-column ''"
        ) from None


def _documents(clicked: object) -> list[str]:
    ids = []
    for one in clicked if isinstance(clicked, list) else [clicked]:
        written = "" if one is None else str(int(one) if isinstance(one, float) and one.is_integer() else one).strip()
        if isinstance(one, dict | list) or written.lower() in {"true", "false", "yes", "no"}:
            raise ConformanceError(
                f"the click `{written[:40]}` is not a document's id; name the id's column with --clicked-column, "
                "or read none with --clicked-column ''"
            )
        if written not in _NO_VALUE:
            ids.append(written)
    return [*dict.fromkeys(ids)]


def _read_file(path: Path, options: LogOptions, searches: _Searches) -> None:
    with opened(path) as (_, file):
        if path.stat().st_size > MAX_MEGABYTES * MEGABYTE:
            raise ConformanceError(_TOO_LARGE, Location(path))
        # Matomo's CSV and Excel's "Unicode text" are UTF-16, and say so.
        is_wide = file.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        lines = _content(text_lines(file, path, "utf-16" if is_wide else "utf-8-sig"), path)
        top = list(islice(lines, HEADER_WITHIN))
        lines = chain(top, lines)
        first = next((line for line in top if line.strip()), "")
        if _JSON.match(first) or {".json", ".jsonl", ".ndjson"} & {*map(str.lower, path.suffixes[-2:])}:
            _read_json(lines, path, options, searches)
        elif (delimiter := named_delimiter(path)) or any(options) or _has_header(top, options):
            _read_table(lines, path, options, delimiter or "\t", searches)
        else:
            _read_list(lines, path, searches)
    try:
        searches.finish()
    except ConformanceError as error:
        raise ConformanceError(error.message, Location(path)) from None


def _content(lines: Iterator[str], path: Path) -> Iterator[str]:
    """The comments at the top are made blank, which keeps the numbers of the lines. A hashtag is a search."""
    size, is_top, empty = 0, True, EmptyRows()
    for number, written in enumerate(lines, 1):
        line = written.removeprefix("\ufeff")
        try:
            if (size := size + len(line)) > MAX_MEGABYTES * MEGABYTE:
                raise ConformanceError(_TOO_LARGE)
            if "\0" in line:
                raise ConformanceError("the file is not text; save it as CSV in UTF-8")
            if line.isspace():
                empty.add(len(line), 0)
        except ConformanceError as error:
            raise ConformanceError(error.message, Location(path, number)) from None
        is_top = is_top and bool(line.isspace() or re.match(r"#([ #=-]|$)", line))
        yield "\n" if is_top else line


def _has_header(top: list[str], options: LogOptions) -> bool:
    """Whether a file of any name is a table: a line names the query and another column, or has it beside a tab."""
    queries, *others = options.names()
    for line in top:
        cells = {plain(cell).strip('"') for cell in re.split(r"[,;\t|]", line)}
        if not cells.isdisjoint(queries) and ("\t" in line.strip() or not cells.isdisjoint(chain(*others))):
            return True
    return False


def _read_table(lines: Iterator[str], path: Path, options: LogOptions, usual: str, searches: _Searches) -> None:
    def layout(header: list[str]) -> Layout[None]:
        columns = find_log_columns(header, options)
        query, count, lang, _ = columns.places

        def read(row: list[str], _number: int) -> None:
            cells = [cell.strip(" \t") for cell in row] + [""] * (len(header) - len(row))
            if not (row[0].startswith("# ") and not any(cells[1:])):
                searches.add_row(header, cells, columns)

        def is_remark(row: list[str]) -> bool:
            """GA4 names its totals in a cell past the last column."""
            return (len(row) == 1 and row[0].startswith("#")) or bool(_TOTAL.fullmatch(plain(row[-1])))

        return Layout(max(query or 0, count or 0) + 1, query or 0, lang, read, is_remark)

    for _ in read_rows(lines, path, options.names(), usual, layout):
        pass


def _read_json(lines: Iterator[str], path: Path, options: LogOptions, searches: _Searches) -> None:
    keys: dict[str, None] = {}

    @lru_cache(maxsize=100)
    def columns(header: tuple[str, ...]) -> LogColumns:
        found = find_log_columns(header, options, all_named=False)
        keys.update(dict.fromkeys(header[at] for at in found.places if at is not None))
        return found

    number = None
    try:
        for number, line in enumerate(lines, 1):  # noqa: B007
            if (members := json_members(line.encode(), _SHAPE)) is not None:
                header = tuple(members)
                searches.add_row(header, [*members.values()], columns(header))
        number = None
        if missing := [name for name in options if name and plain(name) not in map(plain, keys)]:
            raise ConformanceError(f"no line has the key `{missing[0]}`")
    except ConformanceError as error:
        raise ConformanceError(error.message, error.location or Location(path, number)) from None


def _read_list(lines: Iterator[str], path: Path, searches: _Searches) -> None:
    rows = counted = 0
    try:
        for line in lines:
            if (query := line.strip(" \t\n")).strip() and (rows or not is_query_heading(query)):
                searches.add(query, 1, None)
                rows += 1
                counted += bool(len(line) < 1_000 and _COUNTED_LINE.fullmatch(line.rstrip()))
        if counted > max(1, rows / 2):
            raise ConformanceError("the lines seem to hold counts; make it a table with the header `query` and `count`")
    except ConformanceError as error:
        raise ConformanceError(error.message, error.location or Location(path)) from None
