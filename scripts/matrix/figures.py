"""reports/matrix.json: the counts behind the matrix, a line for each target and language."""

from collections import defaultdict
from hashlib import sha256

from msgspec import Struct

from conformance.model.files import packaged, read_versioned_json, write_json
from conformance.model.profiles import profile_folders
from conformance.model.result import DECIDED, FAILING, Result
from scripts.engines.server import PROJECT

FILE = PROJECT / "reports/matrix.json"
VERSION = 1
Count = tuple[int, int]  # Failed, and decided.


class Setup(Struct):
    """`inputs` is a digest of the cases and profiles that were run."""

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
    setups = [Setup(t.name, t.backend, t.engine_version, inputs_digest(t.backend)) for t in result.targets]
    return Matrix(VERSION, result.versions, setups, rows)


def inputs_digest(backend: str) -> str:
    folders = [packaged("cases"), *profile_folders(backend).values()]
    files = sorted(path for folder in folders for path in folder.rglob("[!.]*") if path.is_file())
    read = (path.read_bytes() for path in files if path.name != "baseline.yaml" and path.suffix != ".pyc")
    return sha256(b"\0".join(read)).hexdigest()[:12]


def read_matrix() -> Matrix:
    return read_versioned_json(FILE, Matrix, "version", VERSION)


def write_matrix(matrix: Matrix) -> None:
    write_json(FILE, matrix)
