"""What users stored with a release opens whole. Each folder here was written by the release that it is named for."""

import json
import shutil
from pathlib import Path

import pytest
import yaml

from conformance.multilingual import Index


@pytest.fixture
def stored(project):
    shutil.copytree(Path(__file__).parent / "0.1.0", project.folder, dirs_exist_ok=True)
    (project.folder / "configuration.yaml").rename("conformance.yaml")  # Under that name, pytest would collect it.
    return project


def baseline(project):
    return yaml.safe_load((project.folder / "conformance.baseline.yaml").read_bytes())


def test_the_gate_is_still_green_and_asks_once_for_an_update(stored):
    recordings = json.loads((stored.folder / "conformance.snapshot.json").read_bytes())["recordings"]
    run = stored.check()
    assert run.exit_code == 0
    assert len(run.checks(status="known")) == len(baseline(stored)["known"])
    assert run.statuses(check="drift") == ["pass"] * len(recordings)
    assert run.output.count("--update-baseline") == 1


def test_an_update_keeps_every_entry_and_note_and_adds_the_should_failures(stored):
    before, ungated = baseline(stored)["known"], stored.check().checks(status="fail")
    stored.check("--update-baseline")
    after = baseline(stored)
    assert any("note" in entry for entry in before)
    assert all(entry in after["known"] for entry in before)
    assert (after["version"], len(after["known"])) == (2, len(before) + len(ungated))
    run = stored.check()
    assert (run.exit_code, "--update-baseline" in run.output) == (0, False)


def test_the_result_is_rendered_with_all_that_it_holds(stored):
    written = json.loads((stored.folder / "result.json").read_bytes())
    run = stored.run("report", "result.json", "--json", "again.json", "--html", "report.html")
    again = json.loads((stored.folder / "again.json").read_bytes())
    assert (run.exit_code, "FAILED: 32 passed, 8 failed" in run.output) == (0, True)
    assert all(old.items() <= new.items() for old, new in zip(written["checks"], again["checks"], strict=True))
    assert (again["losses"], again["causes"]) == (written["losses"], written["causes"])


def test_the_index_finds_its_documents(stored):
    # The libraries installed here may be newer than those that wrote it.
    with Index(["de", "tr"], stored.folder / "hotels.db", reindex=True) as index:
        assert [hit.id for hit in index.search("ısparta", where={"stars": 4})] == ["rose"]
        assert index.count() == 2
