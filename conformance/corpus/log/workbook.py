"""The sheets of an .xlsx workbook, each as the lines of a CSV file."""

import csv
import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import repeat
from pathlib import Path
from typing import IO, Any

from conformance.corpus.limits import MAX_LINE, TOO_LONG
from conformance.model.errors import ConformanceError, Location
from conformance.model.files import MEGABYTE

ZIP_START = b"PK\x03\x04"
# XML takes ten times the room of CSV, and a workbook's texts are all kept in memory.
MAX_WORKBOOK_MEGABYTES = 256
# A sheet does not store its empty cells, so a small one can stand for thousands of millions.
_MOST_ROWS, _COLUMNS_READ = 2**20, 256


def workbook_sheets(file: IO[bytes], path: Path) -> Iterator[tuple[str, Iterator[str]]]:
    """Gives each visible sheet's name and lines. A line's number is its row's."""
    from openpyxl import load_workbook

    if not file.seekable():
        raise ConformanceError("a workbook cannot be read from a pipe; give it as a file", Location(path))
    with _damage_reported(path):
        parts = zipfile.ZipFile(file).infolist()
        if not any(part.filename.startswith("xl/") for part in parts):
            raise ConformanceError("the file is a zip archive but no .xlsx workbook; unpack it, or save it as CSV")
        # The reader of a zip file gives no more than the size that is declared here.
        if sum(part.file_size for part in parts) > MAX_WORKBOOK_MEGABYTES * MEGABYTE:
            raise ConformanceError(f"the workbook is over the limit of {MAX_WORKBOOK_MEGABYTES} MB unzipped; use CSV")
        with warnings.catch_warnings(action="ignore"):  # They are about styles.
            workbook = load_workbook(file, read_only=True, data_only=True, keep_links=False)
    with closing(workbook):
        for sheet in workbook.worksheets:
            if sheet.sheet_state == "visible":
                yield sheet.title, _lines(sheet, path)


def _lines(sheet: Any, path: Path) -> Iterator[str]:
    widest = empty_rows = 0
    with _damage_reported(path):
        sheet.reset_dimensions()  # Many programs write a wrong size, and rows past it would be left out.
        for number, row in enumerate(sheet.iter_rows(values_only=True), 1):
            if number > _MOST_ROWS:
                raise ConformanceError(f"a sheet is over the limit of {_MOST_ROWS:,} rows")
            if not row:
                empty_rows += 1
                continue
            cells = [_text(value) for value in row[:_COLUMNS_READ]]
            if sum(map(len, cells)) > MAX_LINE:  # Any number of cells may share one stored text.
                raise ConformanceError(TOO_LONG)
            while cells and not cells[-1]:
                cells.pop()
            widest = max(widest, len(cells))
            line = io.StringIO()
            csv.writer(line, lineterminator="\n").writerow(cells and cells + [""] * (widest - len(cells)))
            yield from repeat("\n", empty_rows)
            yield line.getvalue()
            empty_rows = 0


def _text(value: object) -> str:
    if isinstance(value, float):
        if value.is_integer():
            return str(int(value))
        # With three decimals, a fraction would pass for a count with a thousands separator.
        return f"{value}0" if len(str(value).partition(".")[2]) == 3 else str(value)
    return "" if value is None else " ".join(str(value).splitlines())


@contextmanager
def _damage_reported(path: Path) -> Iterator[None]:
    try:
        yield
    except ConformanceError as error:
        raise ConformanceError(error.message, Location(path)) from None
    except Exception as error:  # The library raises whatever its zip, XML and number parsers do.
        raise ConformanceError(f"not a whole .xlsx workbook: {str(error)[:200]}", Location(path)) from None
