"""Whatever turns `conformance check` red or leaves it green does the same in every integration."""

import re
from xml.etree import ElementTree

import pytest

from tests.integrations.running import FAILS, PASSES, annotations

APPLICATION = """
    from conformance import Observation, Refusal
    from conformance.engines.sqlite.backend import SqliteBackend

    def fussy(text):
        if text == "Kedi":
            raise ValueError("no capitals")
        return text

    class BlindToGerman(SqliteBackend):
        def observe(self, trials):
            for trial, seen in zip(trials, super().observe(trials)):
                if any("Hund" in document.text for document in trial.documents):
                    blind = Refusal("unsupported", "it cannot show this")
                    seen = Observation([blind] * len(seen.documents), [blind] * len(seen.queries))
                yield seen
"""
GERMAN = {"document": "Hund", "lang": "de"}


def known(project):
    project.configure([PASSES, FAILS])
    project.check("--update-baseline")


def mended(project):
    known(project)
    project.configure([PASSES, FAILS | {"document": "ısparta"}])


def known_beside_new(project):
    known(project)
    project.configure([PASSES, FAILS | {"match": ["ısparta", "ıspartA"]}])


def stale_case(project):
    known(project)
    project.configure([PASSES])


def stale_target(project):
    stale_case(project)
    baseline = project.folder / "conformance.baseline.yaml"
    baseline.write_bytes(baseline.read_bytes().replace(b"target: t,", b"target: gone,"))


def drift_in_a_removed_case(project):
    project.configure([PASSES, {"document": "running"}])
    project.check("--update-snapshot")
    project.configure([PASSES], tokenize="porter")


def configured(cases, **keys):
    return lambda project: project.configure(cases, **keys)


SITUATIONS = {
    "known": (known, 0, "1 passed, 1 xfailed"),
    "not gated": (configured([PASSES, FAILS | {"level": "should"}]), 0, "1 passed, 1 xfailed"),
    "unsupported": (
        configured([PASSES, {"document": "Hund"}], backend="app:BlindToGerman"),
        0,
        "1 passed, 1 skipped",
    ),
    "gated should": (configured([PASSES, FAILS | {"level": "should"}], gate="should"), 1, "1 failed, 1 passed"),
    "mended": (mended, 1, "1 failed, 1 passed"),
    "known beside new": (known_beside_new, 1, "1 failed, 1 passed"),
    "stale case": (stale_case, 1, "1 failed, 1 passed"),
    "stale target": (stale_target, 1, "1 failed, 1 passed"),
    "drift": (drift_in_a_removed_case, 1, "1 failed, 1 passed"),
    "error": (configured([PASSES], prepare_query="app:fussy"), 2, "1 failed"),
    "broken target": (configured([PASSES, FAILS], tokenize="nonsense"), 2, "2 failed"),
    "language without cases": (configured([PASSES], languages=["tr", "de"]), 2, "2 failed"),
    "undecided language": (
        configured([PASSES, GERMAN], backend="app:BlindToGerman", languages=["tr", "de"]),
        2,
        "1 failed, 1 passed",
    ),
}


@pytest.mark.parametrize("situation", SITUATIONS)
def test_every_integration_agrees_with_the_exit_code(project, situation, capsys):
    arrange, exit_code, counts = SITUATIONS[situation]
    project.write("app.py", APPLICATION)
    arrange(project)
    ran = project.check("--junit", "junit.xml", "--markdown", "summary.md", "--github", "log.txt")
    assert ran.exit_code == exit_code, ran.output

    assert pytest.main(["conformance.yaml", "--capture=no", "-p", "no:cacheprovider"]) == min(exit_code, 1)
    assert re.search(rf"= {counts}(, \d+ warnings?)? in ", capsys.readouterr().out)

    suites = ElementTree.parse("junit.xml").getroot()
    assert (suites.get("errors") != "0", suites.get("failures") != "0") == (exit_code == 2, exit_code == 1)
    summary = (project.folder / "summary.md").read_text(encoding="utf-8")
    assert summary.startswith(f"## Analyzer conformance: {['PASSED', 'FAILED', 'INCOMPLETE'][exit_code]}\n")
    levels = {item["level"] for item in annotations((project.folder / "log.txt").read_text(encoding="utf-8"))}
    assert levels == ({"error"} if exit_code else set())
