"""The matrix as Markdown: reports/README.md, and the headline table of the main README."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from conformance.reporters.text import percent
from scripts.engines.server import PROJECT
from scripts.matrix.figures import Count, Matrix, Row
from scripts.matrix.running import ENGINES

HEADLINE_LANGUAGES = {
    "tr": "Turkish",
    "de": "German",
    "zh-Hans": "Chinese",
    "ja": "Japanese",
    "ar": "Arabic",
    "he": "Hebrew",
}
_FEWEST_QUERIES = 10
_HEADLINE = re.compile(r"(?<=<!-- matrix -->\n).*?(?=<!-- /matrix -->)", re.DOTALL)
_INTRODUCTION = """\
# Which engine loses what

The share of the built-in cases' queries that do not find their document, on each real engine. `stock` is the engine's
best built-in choice for each language, and `recommended` is this project's [profile](../docs/profiles.md) for it.

- The cases are chosen to be hard and are model-labelled. The figures do not describe production traffic.
- The `recommended` profiles and the reference analyzers were written with these cases in view, so expect more loss on
  your own text. `conformance measure` gives that figure.
- A `stock` setup with a field for each language searches only the field of the searcher's locale, so it loses most
  `routing` cases.
- No plugin is installed. Lucene with ICU shows what that plugin's chain adds.
- Both levels of case count. A check that an engine cannot make, such as a phrase on lunr, does not.

`make matrix` writes this page and [matrix.json](matrix.json), which has the counts by language and trap. The tests fail
when they are stale.
"""


def pages(matrix: Matrix) -> dict[Path, str]:
    readme = PROJECT / "README.md"
    return {
        PROJECT / "reports/README.md": _report(matrix),
        readme: _HEADLINE.sub(lambda _: _headline(matrix), readme.read_text(encoding="utf-8")),
    }


def _headline(matrix: Matrix) -> str:
    def cell(targets: list[str], lang: str | None) -> str:
        return " → ".join(_share(_recall(matrix, target, lang)) for target in targets)

    names = {setup.target for setup in matrix.setups}
    lines = []
    for backend, engine in ENGINES.items():
        targets = [name for name in (f"{backend}-stock", f"{backend}-recommended", backend) if name in names]
        if targets and backend != "python":
            lines.append([engine.title, *(cell(targets, lang) for lang in (*HEADLINE_LANGUAGES, None))])
    return _table(["", *HEADLINE_LANGUAGES.values(), "All"], lines)


def _report(matrix: Matrix) -> str:
    targets = [setup.target for setup in matrix.setups]
    traps = sorted({trap for row in matrix.rows for trap in row.recall})
    languages = sorted({row.lang for row in matrix.rows})
    covered = [lang for lang in languages if sum(n for _, n in _recall(matrix, targets[0], lang)) >= _FEWEST_QUERIES]
    overall = [
        [
            setup.target,
            setup.engine_version or "",
            _share(_recall(matrix, setup.target)),
            *(
                _share(getattr(row, kind) for row in _rows(matrix, setup.target))
                for kind in ("must_recall", "precision", "ranking")
            ),
        ]
        for setup in matrix.setups
    ]
    by_trap = [
        [target, *(_share(row.recall[trap] for row in _rows(matrix, target) if trap in row.recall) for trap in traps)]
        for target in targets
    ]
    by_language = [[target, *(_share(_recall(matrix, target, lang)) for lang in covered)] for target in targets]
    versions = ", ".join(f"{name} {version}" for name, version in matrix.versions.items() if version)
    return "\n".join(
        [
            _INTRODUCTION,
            "## Overall\n",
            "False hits buy a low loss, so read it beside the failed `precision` and `ranking` checks.\n",
            _table(
                ["Setup", "Version", "Recall loss", "Of `must` cases", "Precision failed", "Ranking failed"], overall
            ),
            "## Recall loss by trap\n",
            _table(["Setup", *traps], by_trap),
            "## Recall loss by language\n",
            f"Languages with at least {_FEWEST_QUERIES} queries.\n",
            _table(["Setup", *covered], by_language),
            f"Made with {versions}.\n",
        ]
    )


def _rows(matrix: Matrix, target: str, lang: str | None = None) -> list[Row]:
    return [row for row in matrix.rows if row.target == target and lang in {None, row.lang}]


def _recall(matrix: Matrix, target: str, lang: str | None = None) -> list[Count]:
    return [count for row in _rows(matrix, target, lang) for count in row.recall.values()]


def _share(counts: Iterable[Count]) -> str:
    failed, decided = map(sum, zip((0, 0), *counts, strict=True))
    return percent(failed / decided if decided else None)


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [header, ["---", *["--:"] * (len(header) - 1)], *rows]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)
