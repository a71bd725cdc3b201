"""An audit's wording and tables, as every report shows them."""

from collections.abc import Iterator
from math import sqrt

from conformance.model.audit import Audit, CommonWord, Strategy
from conformance.model.result import Result
from conformance.reporters.document import (
    Block,
    Detail,
    Fact,
    Gap,
    Heading,
    Legend,
    Line,
    Note,
    Row,
    Section,
    Table,
    Test,
    columns,
)
from conformance.reporters.spans import Name, Prose

TITLE = "Audit"
HEADING = "Audit of"
PROBLEM, WHAT_TO_DO = "Problem", "What to do"
STRATEGIES: dict[Strategy, str] = {
    "right-locale": "Right locale",
    "wrong-locale": "Wrong locale",
    "no-locale": "No locale",
}
BIAS_TITLE = "Bias by language"
BIAS_COLUMNS = ["Length bias", "IDF bias", "Words that gain most"]
BIAS_LEGEND = (
    "Length bias is an average document's score over its score under per-language statistics; 1 is fair. "
    "IDF bias is the weight that a language's commonest term gains from the other languages; 0 is fair."
)
INTERVALS = "A whisker is a 95% interval. It comes from the mean and the number of queries, and errs on the wide side."
_WORDS_PER_LANGUAGE = 3
_VISIBLE_GAIN = 0.005


def section(result: Result) -> Section:
    body = [block for audit in result.audit for block in _blocks(audit)]
    return Section(name="audit", title=TITLE, body=body, tests=[_test(audit) for audit in result.audit])


def _blocks(audit: Audit) -> Iterator[Block]:
    yield Heading([f"{HEADING} ", Name(audit.target), f": {summary(audit)}"])
    yield from _tables(audit)
    for item in audit.advice:
        yield Fact(PROBLEM, Prose(item.problem), warns=True)
        yield Detail(Prose(item.remedy), WHAT_TO_DO)
    yield from (Note(Prose(note, 1_000)) for note in audit.notes)
    yield Gap()


def _test(audit: Audit) -> Test:
    advice = [Line([Prose(item.problem), " ", Prose(item.remedy)]) for item in audit.advice]
    return Test(audit.target, "audit", "skipped", f"audit does not gate: {summary(audit)}", advice)


def statistics_of(audit: Audit) -> dict[str, str]:
    return {
        "Document count": audit.statistics.document_count,
        "Average length": audit.statistics.average_length,
        "Document length": audit.statistics.document_length,
    }


def summary(audit: Audit) -> str:
    if audit.advice:
        return f"{len(audit.advice)} problem{'s' if audit.advice[1:] else ''}"
    scopes = set(statistics_of(audit).values())
    if scopes == {"unsupported"} and not audit.mrr:
        return "unsupported"
    return "no problem in what could be measured" if "unsupported" in scopes else "no problem found"


def gaining_words(audit: Audit, lang: str) -> list[CommonWord]:
    words = [word for word in audit.words_by_gain() if word.lang == lang and word.gain >= _VISIBLE_GAIN]
    return words[:_WORDS_PER_LANGUAGE]


def signed(value: float | None) -> str:
    return "-" if value is None else f"{value:+.2f}" if round(value, 2) else "0.00"


def interval(mean: float, queries: int) -> tuple[float, float]:
    """Agresti and Coull's, for a share. No score from 0 to 1 varies more than a share with the same mean does."""
    size = queries + 4
    centre = (min(max(mean, 0), 1) * queries + 2) / size
    margin = 1.96 * sqrt(centre * (1 - centre) / size)
    return max(0, centre - margin), min(1, centre + margin)


def _table(title: str, header: list[str], rows: list[list[str]]) -> Table:
    return Table(columns(*header), [Row([Name(cell) for cell in cells]) for cells in rows], title)


def _tables(audit: Audit) -> Iterator[Block]:
    yield _table("BM25 statistics", ["Statistic", "Kept"], [list(row) for row in statistics_of(audit).items()])
    if audit.length_bias:
        rows = [
            [
                lang,
                f"{audit.documents.get(lang, 0):,}",
                f"{bias:.3f}",
                signed((audit.idf_bias or {}).get(lang)),
                ", ".join(f"{word.term} {signed(word.gain)}" for word in gaining_words(audit, lang)) or "-",
            ]
            for lang, bias in audit.length_bias.items()
        ]
        yield _table(BIAS_TITLE, ["Language", "Documents", *BIAS_COLUMNS], rows)
        yield Legend([BIAS_LEGEND])
    if audit.mrr and audit.recall:
        rows = [
            [lang, f"{count:,}", *(f"{audit.mrr[key][lang]:.2f} / {audit.recall[key][lang]:.2f}" for key in audit.mrr)]
            for lang, count in audit.queries.items()
        ]
        yield _table("MRR@10 / recall@10", ["Language", "Queries", *(STRATEGIES[key] for key in audit.mrr)], rows)
