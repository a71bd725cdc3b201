"""The columns that may be the count of a log in which none is known. Summed rows must not pass for single searches."""

import re
from collections import Counter

from conformance.corpus.columns import plain
from conformance.model.errors import ConformanceError, some_of

_BETWEEN_WORDS = re.compile(r"[\W_]+|(?<=[a-z])(?=[A-Z])")
# A whole heading must fit: `Results` counts results, but `Searches with results` and `Hits` may count searches.
_RESULTS = re.compile(
    r"((total|num|n|nb|nr|(number|no) of|anzahl|nombre de|n[uú]mero d[ei]|liczba|количество) )?(search )?"
    r"(results?|(such)?ergebnisse|r[eé]sultat(s|en|er)?|resultados|risultati|wynik(i|ów)|sonu[cç](lar)?"
    r"|результат(ы|ов)|(検索)?結果|(搜索)?结果|(검색 ?)?결과)"
    r"( ?(count|total|found|returned|per page|sayısı|件?数|수))?"
    r"|nb ?hits|num ?found"
)
# The last word says what a figure is, as in `created_at` and `response time`.
_MEASURE = re.compile(
    r"(.* )?(id|ts|at|date|(date|q)?time|timestamp|took|latency|duration|ms|msec|millis|micros|seconds|status( code)?"
    r"|position|rank|page( no| number)?|size|length|bytes( sent| read| received)?|port|pid)( utc)?"
    r"|user|session|(user|session|request|query|search)id"
)
# These make a count of it again, as in `Count of ID` and `All time`.
_COUNTING = re.compile(r"\b(count|sum|total|number of|unique|distinct|searches|hits|views|per|all|to|anzahl)\b")
_NAMELESS = re.compile(r"|no|nr|row|index|unnamed 0")


def may_be_count(heading: str) -> bool:
    """Whether whole numbers under this heading could say how often a search was made."""
    words = _words(heading)
    if plain(heading) in {"nb_hits", "nb hits"}:  # Matomo's spelling, where Algolia's is `nbHits`.
        return True
    return not (_RESULTS.fullmatch(words) or (_MEASURE.fullmatch(words) and not _COUNTING.search(words)))


def _words(heading: str) -> str:
    return plain(_BETWEEN_WORDS.sub(" ", heading[:200]))


class PossibleCounts:
    """Notes the whole numbers under such headings."""

    def __init__(self) -> None:
        self._rows: Counter[str] = Counter()
        self._last: dict[str, int | None] = {}
        self._out_of_step: set[str] = set()

    def add(self, heading: str, number: int | None, is_search: bool) -> None:
        """`number` is None if it is rounded. A row that is no search only keeps the rows' numbering whole."""
        self._rows[heading] += is_search
        if heading not in self._out_of_step:
            last = self._last.get(heading)
            if number is None or (number > 1 if last is None else number != last + 1):
                self._out_of_step.add(heading)
            self._last[heading] = number

    def require_none(self, searches: int) -> None:
        names = [name for name, rows in self._rows.items() if rows > searches / 2 and not self._numbers_rows(name)]
        if names:
            listed = some_of([f"`{name.strip()[:40]}`" if name.strip() else "without a heading" for name in names], 5)
            subject = f"one of the columns {listed}" if names[1:] else f"the column {listed}"
            raise ConformanceError(
                f"{subject} may be the count; if so, name it with --count-column, "
                "and if each row is one search, give --count-column ''"
            )

    def _numbers_rows(self, heading: str) -> bool:
        """Under `#` or no heading, only the values tell a row's number from a count."""
        return heading not in self._out_of_step and bool(_NAMELESS.fullmatch(_words(heading)))
