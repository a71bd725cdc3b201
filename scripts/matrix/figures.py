"""reports/matrix.json: the counts behind the matrix, a line for each target and language."""

from collections import defaultdict

from msgspec import Struct

from conformance.model.files import read_versioned_json, write_json
from conformance.model.result import DECIDED, FAILING, Result
from scripts.engines.server import PROJECT
from scripts.matrix.inputs import inputs_digest
from scripts.matrix.running import ENGINES, setups

FILE = PROJECT / "reports/matrix.json"
VERSION = 1
Count = tuple[int, int]  # Failed, and decided.


class Setup(Struct):
    """`inputs` is a digest of the cases, the profiles and their generators."""

    target: str
    backend: str
    engine_version: str | None
    inputs: str


class Row(Struct):
    target: str
    lang: str
    recall: dict[str, Count]
    must_recall: Count
    precision: Count
    ranking: Count


class Matrix(Struct):
    version: int
    versions: dict[str, str | None]
    setups: list[Setup]
    rows: list[Row]


def figures(result: Result) -> Matrix:
    counts: dict[tuple[str, str], dict[tuple[str, str], Count]] = defaultdict(lambda: defaultdict(lambda: (0, 0)))
    for check in result.checks:
        if check.status in DECIDED:
            own = counts[check.target, check.lang]
            for key in ((check.check, "all"), (check.check, check.level), (f"{check.check} by trap", check.trap)):
                own[key] = (own[key][0] + (check.status in FAILING), own[key][1] + 1)
    rows = [
        Row(
            target,
            lang,
            {trap: count for (kind, trap), count in sorted(own.items()) if kind == "recall by trap"},
            own["recall", "must"],
            own["precision", "all"],
            own["ranking", "all"],
        )
        for (target, lang), own in sorted(counts.items())
    ]
    digests = {backend: inputs_digest(backend) for backend in {target.backend for target in result.targets}}
    ran = [Setup(t.name, t.backend, t.engine_version, digests[t.backend]) for t in result.targets]
    return Matrix(VERSION, result.versions, ran, rows)


def stale_engines(matrix: Matrix) -> list[str]:
    return [
        backend
        for backend in ENGINES
        if {setup.target: setup.inputs for setup in matrix.setups if setup.backend == backend}
        != dict.fromkeys(setups(backend), inputs_digest(backend))
    ]


def updated(old: Matrix, new: Matrix) -> Matrix:
    """The new figures, and the old ones of each engine that did not run."""
    ran = {setup.backend for setup in new.setups}
    kept = {setup.target: setup for setup in old.setups if setup.backend in ENGINES.keys() - ran}
    rows = [*new.rows, *(row for row in old.rows if row.target in kept)]
    return Matrix(
        VERSION,
        old.versions | {name: version for name, version in new.versions.items() if version},
        sorted([*new.setups, *kept.values()], key=lambda setup: list(ENGINES).index(setup.backend)),
        sorted(rows, key=lambda row: (row.target, row.lang)),
    )


def read_matrix() -> Matrix:
    return read_versioned_json(FILE, Matrix, "version", VERSION)


def write_matrix(matrix: Matrix) -> None:
    write_json(FILE, matrix)
