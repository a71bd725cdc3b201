"""A baseline and a snapshot that several configurations, or several runs at once, write to."""

import pytest
import yaml

from conformance.config.configuration import Config
from conformance.run.gate import Gate
from conformance.run.selection import Selection

BASELINE = "conformance.baseline.yaml"
UPDATE = ("--update-baseline", "--update-snapshot")
CASES = [
    {"id": "must", "document": "ISPARTA", "match": ["ısparta"]},
    {"id": "should", "document": "running", "match": ["run"], "level": "should"},
]


def configure(project, name, **tokenizers):
    project.write("cases.yaml", {"trap": "mine", "lang": "tr", "cases": CASES})
    targets = {key: {"backend": "sqlite", "languages": ["tr"], "tokenize": value} for key, value in tokenizers.items()}
    project.write(name, {"cases": ["cases.yaml"], "targets": targets})


def entries(project):
    return yaml.safe_load((project.folder / BASELINE).read_bytes())["known"]


def is_green_with_drift(project, *arguments):
    run = project.check(*arguments)
    return run.exit_code == 0 and set(run.statuses(check="drift")) == {"pass"}


@pytest.mark.parametrize("first", ["conformance.yaml", "staging.yaml"])
@pytest.mark.parametrize("second_target", ["shop", "blog"])
def test_two_configurations_keep_each_others_entries_notes_and_terms(project, first, second_target):
    configure(project, first, shop="unicode61")
    configure(project, "other.yaml", **{second_target: "porter"})
    project.check("--config", first, *UPDATE)
    path = project.folder / BASELINE
    path.write_text(path.read_text("utf-8").replace('"ısparta"}', '"ısparta", note: later}'), "utf-8")
    before = entries(project)
    project.check("--config", "other.yaml", *UPDATE)
    project.check("--config", first, *UPDATE)
    assert [entry for entry in entries(project) if entry.get("config") != "other.yaml"] == before
    assert is_green_with_drift(project, "--config", first)
    assert is_green_with_drift(project, "--config", "other.yaml")
    assert not list(project.folder.glob(".*"))


def test_a_copy_of_a_configuration_is_compared_with_the_originals_files(project):
    configure(project, "conformance.yaml", shop="unicode61")
    project.check(*UPDATE)
    configure(project, "trial.yaml", shop="porter")
    run = project.check("--config", "trial.yaml")
    assert (run.statuses(check="recall"), "fail" in run.statuses(check="drift")) == (["known", "fixed"], True)


def test_a_renamed_configuration_takes_its_entries_along(project):
    configure(project, "old.yaml", shop="unicode61")
    project.check("--config", "old.yaml", *UPDATE)
    (project.folder / "old.yaml").rename(project.folder / "conformance.yaml")
    assert is_green_with_drift(project)
    project.check(*UPDATE)
    assert [entry.get("config") for entry in entries(project)] == [None, None]


def test_two_updates_at_once_both_stand(project):
    configure(project, "conformance.yaml", shop="unicode61", blog="porter")
    gates = [Gate(Config(project.folder / "conformance.yaml"), Selection([name])) for name in ("shop", "blog")]
    for gate in gates:  # Both have read the files before either writes.
        gate.run(update_baseline=True, update_snapshot=True)
    assert is_green_with_drift(project, "--target", "shop")
    assert is_green_with_drift(project, "--target", "blog")


def test_updating_one_target_of_a_version_1_file_leaves_the_other_as_it_was(project):
    configure(project, "conformance.yaml", shop="unicode61", blog="unicode61")
    entry = {"case": "mine/tr/must", "check": "recall", "query": "ısparta", "note": "later"}
    project.write(BASELINE, {"version": 1, "known": [{"target": name, **entry} for name in ("shop", "blog")]})
    project.check("--target", "shop", "--update-baseline")
    run = project.check()
    assert (run.exit_code, run.statuses(case="mine/tr/should", check="recall")) == (0, ["known", "fail"])
    assert len(run.result["notices"]) == 1
    project.check("--update-baseline")
    assert project.check().result["notices"] == []
    assert [entry.get("note") for entry in entries(project)] == ["later", None, "later", None]


def test_another_configurations_entries_excuse_nothing(project):
    configure(project, "conformance.yaml", shop="unicode61")
    configure(project, "legacy.yaml", shop="unicode61")
    project.check("--config", "legacy.yaml", *UPDATE)
    assert project.check().statuses(check="recall") == ["fail", "fail"]


def test_a_copy_does_not_hide_a_renamed_target_which_keeps_its_notes(project):
    configure(project, "conformance.yaml", shop="unicode61")
    configure(project, "staging.yaml", shop="unicode61")
    project.check(*UPDATE)
    path = project.folder / BASELINE
    path.write_text(path.read_text("utf-8").replace('"ısparta"}', '"ısparta", note: later}'), "utf-8")
    configure(project, "conformance.yaml", store="unicode61")
    assert project.check().exit_code == 2
    project.check(*UPDATE)
    assert {entry["target"] for entry in entries(project) if "note" in entry} == {"store", "shop"}
    assert is_green_with_drift(project)
    assert is_green_with_drift(project, "--config", "staging.yaml")


def test_a_version_1_file_goes_to_the_configuration_that_reads_it(project):
    configure(project, "conformance.yaml", shop="unicode61")
    configure(project, "other.yaml", blog="unicode61")
    entry = {"target": "blog", "case": "mine/tr/must", "check": "recall", "query": "ısparta"}
    project.write(BASELINE, {"version": 1, "known": [entry]})
    project.check("--update-baseline")
    assert project.check().exit_code == project.check("--config", "other.yaml").exit_code == 0


def test_a_target_that_the_snapshot_leaves_out_stops_the_run(project):
    configure(project, "conformance.yaml", shop="unicode61", blog="unicode61")
    project.check("--target", "shop", *UPDATE)
    run = project.check()
    assert (run.exit_code, "no terms of the target blog" in run.output) == (2, True)
