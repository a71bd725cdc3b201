"""What every corpus format refuses."""

from conformance.model.files import MEGABYTE

MAX_LINE_MEGABYTES = 16
MAX_LINE = MAX_LINE_MEGABYTES * MEGABYTE
TOO_LONG = f"the row is over the limit of {MAX_LINE_MEGABYTES} MB"
NOT_UTF8 = "the file is not UTF-8; save it as UTF-8"
