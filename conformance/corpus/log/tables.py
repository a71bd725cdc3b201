"""A search log in a table, which may be one of several that are stacked in a file or are a workbook's sheets."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, groupby, islice
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from conformance.corpus.columns import plain
from conformance.corpus.log.columns import LogOptions, find_log_columns, whole_number
from conformance.corpus.log.headings import count_heading, query_heading
from conformance.corpus.log.rows import TOTAL, SearchTally
from conformance.corpus.table import DELIMITERS, HEADER_WITHIN, Layout, cells_of, find_header, read_rows
from conformance.model.errors import ConformanceError, Location, some_of

# A spreadsheet adds empty cells to a comment, and may quote it. A hashtag is a search.
COMMENT = re.compile(r'"?#(?:[ #=-]|"?[,;\t\s]*$)')
BLANK_OR_COMMENT = re.compile(rf"[,;|\s]*\Z|{COMMENT.pattern}")
_DELIMITER = re.compile(r"[,;\t|]")
_MOST_TABLES = _MOST_CELLS = 1_000


class LogTable(NamedTuple):
    """`lines_above` are those of the file or sheet before this table's `lines`."""

    lines: Iterator[str]
    lines_above: int
    sheet: str | None


def stacked_tables(lines: Iterable[str], sheet: str | None = None) -> Iterator[LogTable]:
    """Divides the lines into tables. Each is to be read before the next is asked for."""
    for above, numbered in groupby(_with_table_starts(lines), key=itemgetter(0)):
        yield LogTable(map(itemgetter(1), numbered), above, sheet)


def _with_table_starts(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Gives each line with the number of lines above its table. GA4 puts comments between one table and the next."""
    above, rows, last_row = 0, 0, ""
    gap: list[str] = []
    for number, line in enumerate(lines):
        if BLANK_OR_COMMENT.match(line):
            gap.append(line)
            continue
        if gap:
            if not rows:
                above = number
            elif any(map(COMMENT.match, gap)) and _is_heading(line) and (rows == 1 or _has_number(last_row)):
                above, rows = number, 0
            else:
                yield from ((above, skipped) for skipped in gap)
            gap = []
        yield above, line
        rows, last_row = rows + 1, line
    yield from ((above, line) for line in gap if rows)


def _cells(line: str) -> list[str]:
    return [cell.strip().strip('"') for cell in _DELIMITER.split(line, maxsplit=_MOST_CELLS) if cell.strip()]


def _has_number(line: str) -> bool:
    return any(whole_number(cell) is not None for cell in _cells(line))


def _is_heading(line: str) -> bool:
    return len(_cells(line)) > 1 and not _has_number(line)


def is_table(top: Sequence[str], options: LogOptions) -> bool:
    """Whether a file of any name is a table: it has a known header, or most of its lines have as many cells."""
    queries, *others = options.names()
    filled = [line.strip() for line in top if line.strip()]
    for line in filled:
        cells = {plain(cell) for cell in _cells(line)}
        if not cells.isdisjoint(queries) and ("\t" in line or not cells.isdisjoint(chain(*others))):
            return True
    for delimiter in DELIMITERS:
        # People type commas, but mostly with a space after them.
        marked = [line for line in filled if delimiter != "," or ", " not in line or _has_number(line)]
        widths = Counter(len(cells_of(line, delimiter)) for line in marked)
        if any(width > 1 and lines > max(1, len(filled) / 2) for width, lines in widths.items()):
            return True
    return False


def read_tables(
    tables: Iterable[LogTable], path: Path, options: LogOptions, usual: str, new_tally: Callable[[], SearchTally]
) -> SearchTally:
    """Reads the only table that has searches, or the one that `options` chooses. `usual` is the likeliest delimiter."""
    tally: SearchTally | None = None
    with_searches: list[str] = []
    without_searches: LogTable | None = None
    number = 0
    for number, table in enumerate(tables, 1):
        if number > _MOST_TABLES:
            raise ConformanceError(f"the log is over the limit of {_MOST_TABLES:,} tables")
        if options.table not in {None, number}:
            continue
        top = list(islice(table.lines, HEADER_WITHIN))
        if (named := _with_headings(top, options, usual)) is None:
            without_searches = without_searches or table._replace(lines=iter(top))
            continue
        with_searches.append(f"{number} ({_place(table)})")
        if tally is None:
            tally = _read_table(table._replace(lines=chain(top, table.lines)), path, named, usual, new_tally())
    if with_searches[1:]:
        raise ConformanceError(
            f"the tables {some_of(with_searches, 5)} each have searches, as when date ranges are compared, and their "
            "sum would be no period's traffic; choose one by its number with --query-table"
        )
    if options.table and options.table > number:
        raise ConformanceError(f"there is no table {options.table}, which --query-table names; the log has {number}")
    if tally is None and without_searches:
        _read_table(without_searches, path, options, usual, new_tally())  # Its error names the columns that it has.
    return tally or new_tally()


def _place(table: LogTable) -> str:
    line = f"line {table.lines_above + 1}"
    return f"sheet `{table.sheet[:40]}`, {line}" if table.sheet else line


def _with_headings(top: list[str], options: LogOptions, usual: str) -> LogOptions | None:
    """Gives the options with the columns named that have no English heading, or None if no column has queries."""
    above, delimiter = find_header(top, options.names(), usual)
    header, *rows = (cells_of(line, delimiter) for line in top[above:])
    if _has_column(header, options.names()[0]):
        return _with_count(header, rows, options)
    if options.query_column is not None:
        return None
    candidates = (candidate for delimiter in DELIMITERS for candidate in _header_candidates(top, delimiter, options))
    return max(candidates, key=itemgetter(0), default=(None, None))[1]


def _header_candidates(
    top: list[str], delimiter: str, options: LogOptions
) -> Iterator[tuple[tuple[bool, int], LogOptions]]:
    """Gives the options for each line that could be the header, with whether it names a count, and its width."""
    rows = [cells_of(line, delimiter) for line in top]
    has_one_column = all(len(_cells(line)) <= 1 for line in top)
    widest = 0
    for above, (line, header) in enumerate(zip(top, rows, strict=True)):
        width = sum(bool(cell.strip()) for cell in header)
        could_be = (width > 1 or has_one_column) and not _has_number(line)
        if could_be and (query := query_heading(header, rows[above + 1 :])):
            named = _with_count(header, rows[above + 1 :], options._replace(query_column=query))
            has_count = _has_column(header, named.names()[1])
            # Below a row that is as wide, a line that only mentions searches is a search.
            if has_count or width > widest:
                yield (has_count, width), named
        widest = max(widest, width)


def _has_column(header: Sequence[str], names: Sequence[str]) -> bool:
    return not {*map(plain, header)}.isdisjoint(map(plain, names))


def _with_count(header: Sequence[str], rows: Sequence[Sequence[str]], options: LogOptions) -> LogOptions:
    if options.count_column is not None or _has_column(header, options.names()[1]):
        return options
    return options._replace(count_column=count_heading(header, rows, options))


def _read_table(table: LogTable, path: Path, options: LogOptions, usual: str, tally: SearchTally) -> SearchTally:
    def layout(header: list[str]) -> Layout[None]:
        columns = find_log_columns(header, options)
        query, count, lang, _ = columns.places
        if count is None and not options.query_column and any(plain(name).endswith("action_name") for name in header):
            raise ConformanceError("a row of UBI's events is no search; export ubi_queries, or both as JSON lines")

        def read(row: list[str], _number: int) -> None:
            cells = [cell.strip(" \t") for cell in row] + [""] * (len(header) - len(row))
            if not (COMMENT.match(row[0]) and not any(cells[1:])):
                tally.add_row(header, cells, columns)

        def is_remark(row: list[str]) -> bool:
            """GA4 gives its totals no query, and names them in a cell past the last column."""
            is_total = TOTAL.fullmatch(plain(row[-1])) or (len(row) > len(header) and not row[query or 0].strip())
            return (len(row) == 1 and row[0].startswith("#")) or bool(is_total)

        return Layout(max(query or 0, count or 0) + 1, query or 0, lang, read, is_remark)

    try:
        for _ in read_rows(table.lines, path, options.names(), usual, layout, table.lines_above):
            pass
    except ConformanceError as error:
        sheet = f"in the sheet `{table.sheet[:40]}`, " if table.sheet else ""
        raise ConformanceError(sheet + error.message, error.location or Location(path)) from None
    return tally
