"""What every corpus format refuses."""

from conformance.model.errors import ConformanceError
from conformance.model.files import MEGABYTE

MAX_LINE_MEGABYTES = 16
MAX_LINE = MAX_LINE_MEGABYTES * MEGABYTE
TOO_LONG = f"the row is over the limit of {MAX_LINE_MEGABYTES} MB"
NOT_UTF8 = "the file is not UTF-8; save it as UTF-8"
# A spreadsheet may save all of its 1,048,576 rows.
MAX_EMPTY_ROWS = 1_100_000
_EMPTY_ROWS_PER_DOCUMENT = 3
_EMPTY_ROW_LENGTH = 64


class EmptyRows:
    """Counts the rows that hold no document, of which a small gzip file can have thousands of millions."""

    def __init__(self) -> None:
        self._count = 0

    def add(self, length: int, documents: int) -> None:
        self._count += 1 + length // _EMPTY_ROW_LENGTH
        if self._count > MAX_EMPTY_ROWS + _EMPTY_ROWS_PER_DOCUMENT * documents:
            raise ConformanceError(
                f"the file is over the limit of {MAX_EMPTY_ROWS:,} empty rows, a long one counting as several; "
                "remove them"
            )
