"""Which columns of a search log hold what, under the names that analytics tools give them, and its counts."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from conformance.corpus.columns import plain
from conformance.corpus.log.counts import may_be_count
from conformance.model.errors import ConformanceError


def _ranks(*ranks: str) -> list[list[str]]:
    """Each name as words, and as one identifier."""
    return [[name.replace(" ", gap) for name in rank.split(", ") for gap in (" ", "_", "-", "")] for rank in ranks]


# A name of an earlier rank wins, and two names of one rank are ambiguous.
_NAMES = {
    "query": _ranks(
        "user query, _source.user query",
        "query",
        "queries, top queries, search query, search queries, query text, search term, search terms, search phrase, "
        "search keyword, site search keyword, keyword, keywords",
        "search, term, q",
        "label, text",
    ),
    "count": _ranks(
        "count",
        "searches, total searches, search count, query count, number of searches, event count, frequency, occurrences",
        "total unique searches, unique searches, impressions, nb visits",
        "sessions, visits",
        "unique pageviews",
    ),
    "lang": _ranks("lang", "language, language code, locale"),
    "clicked": _ranks("clicked", "clicked id, clicked document, clicked document id, clicked doc, clicked doc id"),
}
# Beside Matomo's `label` these count result pages, for want of its searches. Elsewhere `nb_hits` counts results.
_MATOMO_COUNTS = frozenset({"nb_hits", "nb hits", "pageviews"})
_PERIOD = re.compile(
    r"date[ _]?range|(date )?comparison|(zeitraum|datums)?vergleich|comparaison( de dates)?"
    r"|comparaci[oó]n( de fechas)?|comparação( de datas)?|(tarih )?karşılaştırma(sı)?|(期間の?)?比較"
)
_OPTIONS = {
    "query": "--query-column",
    "count": "--count-column",
    "lang": "--query-lang-column",
    "clicked": "--clicked-column",
}
# Groups of three, or of two before the last as in India. A fraction of zeros is a spreadsheet's number format.
_COUNT = re.compile(
    r"(?P<grouped>(?!0)\d{1,3}(?P<mark>[,.'’\s٬])(?:\d{2,3}(?P=mark))*\d{3})(?:(?!(?P=mark))[.,]0+)?"
    r"|(?P<bare>\d+)(?:[.,]0+)?"
)
_ROUNDED_COUNT = re.compile(r"\d+([.,]\d+)?\s?([KM]|E\+?\d+)", re.IGNORECASE)
_LONGEST_COUNT = 24


class LogOptions(NamedTuple):
    """A column that is None is found by its usual names, and one that is empty is not read.

    `parameter` holds the search in a URL. `table` chooses one of a file's tables, from 1.
    """

    query_column: str | None = None
    count_column: str | None = None
    lang_column: str | None = None
    clicked_column: str | None = None
    parameter: str | None = None
    table: int | None = None

    @property
    def columns(self) -> tuple[str | None, ...]:
        return self.query_column, self.count_column, self.lang_column, self.clicked_column

    def ranks(self) -> list[list[list[str]]]:
        ranks = list(_NAMES.values())
        for at, given in enumerate(self.columns):
            if given is not None:
                ranks[at] = [[given]] if given else []
        return ranks

    def names(self) -> list[list[str]]:
        return [[name for rank in ranks for name in rank] for ranks in self.ranks()]


class LogColumns(NamedTuple):
    """Places in a header, in the order of `LogOptions.columns`.

    `unknown` are those that might hold a count, and `period` says which side of a comparison a row is on.
    """

    places: list[int | None]
    unknown: list[int]
    period: int | None


def find_log_columns(header: Sequence[str], options: LogOptions, *, all_named: bool = True) -> LogColumns:
    """Unless `all_named`, a column that an option names may be missing, as a key may from one JSON line."""
    taken = {plain(name) for name in options.columns if name}
    places: list[int | None] = []
    for (kind, option), own, ranks in zip(_OPTIONS.items(), options.columns, options.ranks(), strict=True):
        free = [(at, plain(cell)) for at, cell in enumerate(header) if own or plain(cell) not in taken]
        by_rank = ([at for at, cell in free if cell in map(plain, rank)] for rank in ranks)
        found = next(filter(None, by_rank), [])
        if found[1:]:
            names = " and ".join(f"`{header[at].strip()}`" for at in found)
            is_twice = len({plain(header[at]) for at in found}) == 1
            advice = "rename all but one" if is_twice else f"choose one with {option}"
            raise ConformanceError(f"the columns {names} could each be the {kind}; {advice}")
        if not found and (kind == "query" or (own and all_named)):
            there = ", ".join(f"`{cell.strip()[:40]}`" for cell in header[:20] if cell.strip()) or "none"
            advice = "; a plain list is a .txt file, best with the first line `query`" * (kind == "query" and all_named)
            raise ConformanceError(f"no column `{own or kind}` (found {there}); name it with {option}{advice}")
        places.append(found[0] if found else None)
    if places[1] is None and options.count_column is None and plain(header[places[0] or 0]) == "label":
        places[1] = next((at for at, cell in enumerate(header) if plain(cell) in _MATOMO_COUNTS), None)
    may_count = places[1] is None and options.count_column is None
    unknown = [at for at, cell in enumerate(header) if may_count and at not in places and may_be_count(cell)]
    period = next((at for at, cell in enumerate(header) if _PERIOD.fullmatch(plain(cell))), None)
    return LogColumns(places, unknown, period)


def is_query_heading(line: str) -> bool:
    """Whether the first line of a list names it, in a word that is no likely search."""
    return any(plain(line) in rank for rank in _NAMES["query"][:3])


def looks_like_count(value: object) -> bool:
    """Whether it is a whole number, or one that a dashboard or a spreadsheet has rounded, such as `1.2K`."""
    return whole_number(value) is not None or (isinstance(value, str) and bool(_ROUNDED_COUNT.fullmatch(value.strip())))


def whole_number(value: object) -> int | None:
    """A count is whole, so `1.234` and `1,234` both have a thousands separator."""
    if isinstance(value, int | float):
        return int(value) if not isinstance(value, bool) and value >= 0 and value % 1 == 0 else None
    if not isinstance(value, str) or len(written := value.strip()) > _LONGEST_COUNT:
        return None
    if written.isdecimal():
        return int(written)
    found = _COUNT.fullmatch(written)
    return int(found["bare"] or found["grouped"].replace(found["mark"], "")) if found else None
