"""The matrix as Markdown: reports/README.md, and the headline tables of the main README."""

import re
from collections.abc import Sequence
from pathlib import Path

from scripts.engines.server import PROJECT
from scripts.matrix import real_text_pages
from scripts.matrix.figures import Matrix, Row, Setup
from scripts.matrix.real_text import Measured
from scripts.matrix.running import ENGINES, HEADLINE_LANGUAGES, PLUGIN_LANGUAGES, PLUGIN_SETUPS
from scripts.matrix.tables import FEWEST_QUERIES, change, language_name, share, table

_RELEASED = {("meilisearch", "1.5.1"): "late 2023"}
_HEADLINE = re.compile(r"(?<=<!-- matrix -->\n).*?(?=<!-- /matrix -->)", re.DOTALL)
_COUNTS = f"Under {FEWEST_QUERIES} queries, a cell gives the counts, such as 2/12."
_INTRODUCTION = f"""\
# Which engine loses what

What each real engine does with the built-in cases, and with [real text](#on-real-text). `stock` is the engine's best
built-in choice for each language, with no plugin. `recommended` is this project's [profile](../docs/profiles.md).

- **Lost** is the share of queries that do not find their document. **False hits** is the share of the queries that must
  not find a document, and do. Either can be bought with the other, so read them together.
- {_COUNTS}
- The cases are chosen to be hard and are model-labelled. The figures do not describe production traffic.
- The `recommended` profiles and the reference analyzers were written with these cases in view, so expect more loss on
  your own text. `conformance measure` gives that figure.
- A `stock` setup with a field for each language searches only the field of the searcher's locale, so it loses most
  `routing` cases.
- Both levels of case count. A check that an engine cannot make, such as a phrase on lunr, does not.
"""
_PLUGINS = f"""\
Of the servers' setups, only `{"` and `".join(PLUGIN_SETUPS.values())}` have plugins: ICU, kuromoji, nori,
smartcn and stempel. OpenSearch's is a stand-in over Lucene's modules, not the makers' plugins. They cover these
{len(PLUGIN_LANGUAGES)} languages only, so they compare by language, not overall.
"""
_MAKING = """\
`make matrix` writes this page and [matrix.json](matrix.json), which has the counts by language and trap. The tests fail
when they are stale. `make matrix ARGS=--real-text` measures the real text, which is not in the repository; without
`CONFORMANCE_SHARED`, those figures are kept as they are.
"""


def pages(matrix: Matrix, measured: Sequence[Measured]) -> dict[Path, str]:
    readme = PROJECT / "README.md"
    return {
        PROJECT / "reports/README.md": _report(matrix, measured),
        readme: _HEADLINE.sub(lambda _: _headline(matrix, measured), readme.read_text(encoding="utf-8")),
    }


def _headline(matrix: Matrix, measured: Sequence[Measured]) -> str:
    lines = []
    for backend, engine in ENGINES.items():
        names = (f"{backend}-stock", f"{backend}-recommended", backend)
        setups = [setup for setup in matrix.setups if setup.target in names]
        if not setups or backend == "python":
            continue
        columns = [[_rows(matrix, setup, lang) for setup in setups] for lang in HEADLINE_LANGUAGES]
        columns.append([[] if engine.languages else _rows(matrix, setup) for setup in setups])
        title = f"{engine.title} {_version(setups[0])}" if _released(setups[0]) else engine.title
        lines.append([title, "lost", *(change(map(_lost, column)) for column in columns)])
        lines.append(["", "false hits", *(change(map(_false_hits, column)) for column in columns)])
    notes = [
        _COUNTS,
        f"`stock` has no plugins. The full matrix compares setups with plugins in {len(PLUGIN_LANGUAGES)} languages, "
        "on Solr and on a stand-in for OpenSearch's.",
        *_caveats(matrix),
    ]
    parts = [table(["", "", *HEADLINE_LANGUAGES.values(), "All"], lines, labels=2), _bullets(notes)]
    return "\n".join(filter(None, [*parts, real_text_pages.headline(measured)]))


def _report(matrix: Matrix, measured: Sequence[Measured]) -> str:
    plain = [setup for setup in matrix.setups if setup.target not in PLUGIN_SETUPS.values()]
    overall = [
        [
            setup.target,
            _version(setup),
            str(len(rows := _rows(matrix, setup))),
            _lost(rows),
            share(row.must_recall for row in rows),
            _false_hits(rows),
            share(row.ranking for row in rows),
        ]
        for setup in plain
    ]
    header = ["Setup", "Version", "Languages", "Lost", "Lost of `must` cases", "False hits", "Ranking failed"]
    versions = ", ".join(f"{name} {version}" for name, version in matrix.versions.items() if version)
    return "\n".join(
        [
            _INTRODUCTION + _bullets(_caveats(matrix)),
            "## Overall\n",
            table(header, overall, labels=2),
            "## On real text\n",
            real_text_pages.section(measured),
            "## With plugins\n",
            _PLUGINS,
            *(
                _by_language(matrix, [setup for setup in matrix.setups if setup.backend == backend], PLUGIN_LANGUAGES)
                for backend in PLUGIN_SETUPS
            ),
            "## By trap and language\n",
            *(_engine(matrix, own) for backend in ENGINES if (own := [s for s in plain if s.backend == backend])),
            _MAKING,
            f"Made with {versions}.\n",
        ]
    )


def _caveats(matrix: Matrix) -> list[str]:
    notes = []
    for setup in {setup.backend: setup for setup in matrix.setups}.values():
        engine = ENGINES[setup.backend]
        if released := _released(setup):
            notes.append(
                f"{engine.title} {setup.engine_version} is from {released}. Newer versions fold and split more."
            )
        if engine.languages:
            names = ", ".join(sorted(map(language_name, engine.languages)))
            notes.append(
                f"{engine.title} needs an index for each case, which is slow, so it runs on {names} only. "
                "Compare it by language, not overall."
            )
    return notes


def _engine(matrix: Matrix, setups: Sequence[Setup]) -> str:
    rows = [_rows(matrix, setup) for setup in setups]
    by_trap = [
        [trap, *(cell for own in rows for cell in _of_trap(own, trap))]
        for trap in sorted({trap for own in rows for row in own for trap in (*row.recall, *row.precision_by_trap)})
    ]
    title = ENGINES[setups[0].backend].title.replace("`", "")
    return "\n".join(
        [
            f"<details>\n<summary>{title}</summary>\n",
            table(["Trap", *_columns(setups)], by_trap),
            _by_language(matrix, setups, [row.lang for own in rows for row in own]),
            "</details>\n",
        ]
    )


def _by_language(matrix: Matrix, setups: Sequence[Setup], languages: Sequence[str]) -> str:
    lines = [
        [language_name(lang), *(cell(_rows(matrix, setup, lang)) for setup in setups for cell in (_lost, _false_hits))]
        for lang in sorted(set(languages), key=language_name)
    ]
    return table(["Language", *_columns(setups)], lines)


def _columns(setups: Sequence[Setup]) -> list[str]:
    return [heading for setup in setups for heading in (f"{setup.target}: lost", "false hits")]


def _rows(matrix: Matrix, setup: Setup, lang: str | None = None) -> list[Row]:
    return [row for row in matrix.rows if row.target == setup.target and lang in {None, row.lang}]


def _lost(rows: Sequence[Row]) -> str:
    return share(count for row in rows for count in row.recall.values())


def _false_hits(rows: Sequence[Row]) -> str:
    return share(row.precision for row in rows)


def _of_trap(rows: Sequence[Row], trap: str) -> tuple[str, str]:
    return (
        share(row.recall.get(trap, (0, 0)) for row in rows),
        share(row.precision_by_trap.get(trap, (0, 0)) for row in rows),
    )


def _released(setup: Setup) -> str | None:
    return _RELEASED.get((setup.backend, setup.engine_version or ""))


def _version(setup: Setup) -> str:
    return f"{setup.engine_version} ({_released(setup)})" if _released(setup) else setup.engine_version or ""


def _bullets(notes: Sequence[str]) -> str:
    return "".join(f"- {note}\n" for note in notes)
