"""Summing the rows of a search log, whatever its format."""

import re
from collections.abc import Iterable, Sequence

from msgspec import Struct

from conformance.corpus.columns import plain
from conformance.corpus.log.access_log import UrlColumn
from conformance.corpus.log.columns import LogColumns, looks_like_count, whole_number
from conformance.corpus.log.counts import PossibleCounts
from conformance.languages.tags import language_tag
from conformance.model.errors import ConformanceError

TOTAL = re.compile(
    r"((grand |sub)?totals?|sum|summe|gesamt(summe|ergebnis)?|total g[ée]n[ée]ral|total geral|totale|totaal|totalt"
    r"|summa|suma|razem|celkem|(genel )?toplam|итого?|общий итог|всего|合計|総計|合计|总计|합계) ?:?"
)
# Placeholders, and what an application sends to list every document.
_NO_SEARCH = re.compile(
    r'|-|""|\*+|\*:\*|\.\*'
    r"|<empty( search)?>|__empty__|\((not set|not provided|other|empty|none|blank|nicht festgelegt|sonstiges"
    r"|non défini|autres?|no definido|sin definir|otros?|não definido|outros?|non impostato|altro|niet ingesteld"
    r"|ayarlanmadı|ayarlanmamış|diğer|не задано|другое|未設定|未设置|その他|其他)\)",
    re.IGNORECASE,
)
# Matomo sums its rarest searches in a last row, and writes real ones in lower case.
_REST = re.compile(
    r"Others|Andere|Sonstige|Autres|Otr[oa]s|Outr[oa]s|Altr[ie]|Overige?|Övriga|Andra|Andre|Muut|Inne|Pozostałe|Ostatní"
    r"|Egyéb|Altele|Diğer(leri)?|Другие|Остальные|Інші|Άλλ(α|οι)|その他|기타"
)
_DATE_RANGE = re.compile(r"date_range_\d+")
_NO_VALUE = frozenset({"", "(not set)", "null", "NULL", "\\N", "N/A", "n/a", "#N/A", "-"})
_Row = tuple[str, int, str | None, list[str]]


class LoggedSearch(Struct, gc=False):
    """A query as it was typed, made `count` times. `clicked` has how many of those led to each document, by its id."""

    query: str
    count: int
    lang: str | None
    clicked: dict[str, int]


class SearchTally:
    """Sums rows into at most `most` searches and clicks. With a `parameter`, a row's query is a URL that holds it."""

    def __init__(self, most: int, parameter: str | None = None) -> None:
        self.by_query: dict[tuple[str, str | None], LoggedSearch] = {}
        self._most = most
        self._urls = UrlColumn(parameter) if parameter else None
        self._size = 0
        self._totals: list[_Row] = []
        self._rest_row: _Row | None = None
        self._period: object = None
        self._possible_counts = PossibleCounts()

    def add(self, query: str, count: int, lang: str | None, clicked: Iterable[str] = ()) -> LoggedSearch | None:
        if not count or _NO_SEARCH.fullmatch(query.strip()):
            return None
        return self._add_search(query, count, lang, clicked)

    def _add_search(self, query: str, count: int, lang: str | None, clicked: Iterable[str]) -> LoggedSearch:
        if not (search := self.by_query.get((query, lang))):
            search = self.by_query[query, lang] = LoggedSearch(query, 0, lang, {})
            self._grow()
        search.count += count
        if clicked:
            self.add_clicks(search, clicked, count)
        return search

    def add_clicks(self, search: LoggedSearch, clicked: Iterable[str], count: int) -> None:
        for document in clicked:
            if search.clicked and document not in search.clicked:
                self._grow()
            search.clicked[document] = search.clicked.get(document, 0) + count

    def add_row(self, header: Sequence[str], row: Sequence[object], columns: LogColumns) -> LoggedSearch | None:
        """Gives the search that the row was added to, if it is surely one."""
        query_at, count_at, lang_at, clicked_at = columns.places
        text = query if isinstance(query := row[query_at or 0], str) else _query_text(query, header[query_at or 0])
        page = ""
        if self._urls:
            page, text = self._urls.parts(text)
        is_search = not _NO_SEARCH.fullmatch(text.strip())
        for at in columns.unknown:
            if looks_like_count(row[at]):
                self._possible_counts.add(header[at], whole_number(row[at]), is_search)
        if not is_search:
            return None
        is_counted = count_at is not None
        written = None if count_at is None else row[count_at]
        if is_counted and len(row) > 2:
            self._require_one_period(row, columns)
        may_be_total = is_counted and TOTAL.fullmatch(plain(text))
        if (count := whole_number(written) if is_counted else 1) is None:
            if may_be_total:
                return None
            shown = "null" if written is None else str(written).strip()[:40]
            raise ConformanceError(
                f"the count `{shown}` is not a whole number such as 1234 or 1,234; "
                "mend it, or name another column with --count-column"
            )
        lang = None if lang_at is None else _language(row[lang_at])
        found = (text, count, lang, [] if clicked_at is None else document_ids(row[clicked_at]))
        if self._urls and not self._urls.admits(page, *found):
            return None
        if may_be_total and len(self._totals) < self._most:
            self._totals.append(found)
            return None
        # A row that another follows was a search after all. Under `label` each of Matomo's subtables has a rest.
        if self._rest_row and plain(header[query_at or 0]) != "label":
            self.add(*self._rest_row)
        may_be_rest = is_counted and _REST.fullmatch(text) and not _is_plain_table(header, columns)
        self._rest_row = found if may_be_rest else None
        return None if self._rest_row or not count else self._add_search(*found)

    def finish(self) -> list[LoggedSearch]:
        """Gives the searches, the commonest first."""
        for row in self._urls.finish() if self._urls else ():
            self.add(*row)
        rest = sum(search.count for search in self.by_query.values())
        self._possible_counts.require_none(rest)
        # People search for `total` too, but not as often as for everything else together.
        for text, count, lang, clicked in self._totals:
            if (clicked and count != rest) or not 0 < rest <= count or count == 1:
                self.add(text, count, lang, clicked)
        if not self.by_query:
            raise ConformanceError("the log has no searches")
        return sorted(self.by_query.values(), key=lambda search: -search.count)

    def _grow(self) -> None:
        self._size += 1
        if self._size > self._most:
            raise ConformanceError(
                f"the log is over the limit of {self._most:,} distinct searches and clicks; keep the commonest"
            )

    def _require_one_period(self, row: Sequence[object], columns: LogColumns) -> None:
        """A comparison has a row for each of its periods or audiences, which may overlap."""
        period = None
        if columns.period is not None:
            period = row[columns.period]
        else:
            for cell in row:
                if isinstance(cell, str) and "date_range_" in cell and _DATE_RANGE.fullmatch(cell):
                    period = cell
                    break
        if period and self._period and period != self._period:
            raise ConformanceError(
                f"the rows compare `{str(self._period)[:40]}` with `{str(period)[:40]}`, and their sum would be "
                "neither's traffic; export the searches without the comparison"
            )
        self._period = self._period or period


def _is_plain_table(header: Sequence[str], columns: LogColumns) -> bool:
    """Matomo has neither of these headings."""
    return any(at is not None and plain(header[at]) in {"query", "count"} for at in columns.places)


def _query_text(value: object, heading: str) -> str:
    if isinstance(value, bool) or not isinstance(value, int | None):
        is_object = isinstance(value, dict)
        advice = f"; name a key inside it, as in --query-column '{heading[:40]}.KEY'" * is_object
        raise ConformanceError(f"the query is `{str(value)[:40]}`, not a string{advice}")
    return "" if value is None else str(value)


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


def document_ids(clicked: object) -> list[str]:
    """Gives the distinct ids in a click's value, which is one id or a list of them."""
    ids = []
    for value in clicked if isinstance(clicked, list) else [clicked]:
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        written = "" if value is None else str(value).strip()
        if isinstance(value, dict | list) or written.lower() in {"true", "false", "yes", "no"}:
            raise ConformanceError(
                f"the click `{written[:40]}` is not a document's id; name the id's column with --clicked-column, "
                "or read none with --clicked-column ''"
            )
        if written not in _NO_VALUE:
            ids.append(written)
    return [*dict.fromkeys(ids)]
