"""Figures as cells of a Markdown table."""

from collections.abc import Iterable, Sequence

import icu

from conformance.reporters.text import percent
from scripts.matrix.figures import Count

FEWEST_QUERIES = 30


def share(counts: Iterable[Count]) -> str:
    """A percentage of few queries would look surer than it is."""
    some, total = map(sum, zip((0, 0), *counts, strict=True))
    return f"{some}/{total}" if 0 < total < FEWEST_QUERIES else percent(some / total if total else None)


def change(cells: Iterable[str]) -> str:
    return "-" if set(cells := list(cells)) == {"-"} else " → ".join(cells)


def language_name(tag: str) -> str:
    return str(icu.Locale(tag).getDisplayName(icu.Locale("en")))


def table(header: Sequence[str], rows: Iterable[Sequence[str]], labels: int = 1) -> str:
    lines = [header, [*["---"] * labels, *["--:"] * (len(header) - labels)], *rows]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)
