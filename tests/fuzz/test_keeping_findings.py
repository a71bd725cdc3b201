"""What a user does with the findings of `fuzz`: follow its next step, and merge its result with a check's."""

import re
import shlex
from types import SimpleNamespace

import pytest
import yaml

from conformance.fuzz import code_points
from conformance.fuzz import run as fuzz_run
from conformance.model.result import read_result

CASES = [{"document": "elma", "match": ["elma", "elm"]}]


def sweep_only(monkeypatch, characters):
    monkeypatch.setattr(
        fuzz_run, "code_points", SimpleNamespace(**vars(code_points) | {"assigned": lambda: characters})
    )


@pytest.fixture
def faulty(project, monkeypatch):
    sweep_only(monkeypatch, "abcƕǂ")
    project.write("app.py", "def clean(text): return text.replace('ƕ', 'hv').replace('z', 's')")
    project.write("other.py", "def clean(text): return text.replace('ǂ', 'x')")
    project.configure(CASES, prepare_query="app:clean")
    return project


def follow(project, output):
    step = re.search(r"add `(.*?)` to `cases:` in `(.*?)`.*? run `conformance (.*?)`", " ".join(output.split()))
    assert step, output
    config = yaml.safe_load((project.folder / step[2]).read_bytes())
    project.write(step[2], config | {"cases": list(dict.fromkeys([*config["cases"], step[1]]))})
    assert project.run(*shlex.split(step[3])).exit_code == 0


@pytest.mark.parametrize("method", [["--sweep"], ["--seed", "1", "--examples", "200"]])
def test_the_next_step_leaves_a_green_gate_green(faulty, method):
    (faulty.folder / "search").mkdir()
    for name in ("conformance.yaml", "cases.yaml", "app.py"):
        (faulty.folder / name).rename(faulty.folder / "search" / name)
    config = ["--config", "search/conformance.yaml"]
    faulty.run("check", *config, "--update-baseline")
    run = faulty.run("fuzz", *config, *method, "--html", "report.html")
    assert run.exit_code == 1
    page = (faulty.folder / "report.html").read_text(encoding="utf-8")
    assert "<code>../conformance.fuzz.yaml</code>" in page
    assert "fuzz.yaml --update-baseline" not in page
    follow(faulty, run.output)
    after = faulty.check(*config)
    assert (after.exit_code, {check["trap"] for check in after.checks(status="known")}) == (0, {"mine", "fuzz"})


def test_a_later_run_keeps_the_findings_that_the_gate_runs(faulty):
    follow(faulty, faulty.run("fuzz", "--sweep").output)
    path = faulty.folder / "conformance.fuzz.yaml"
    first = path.read_bytes()
    faulty.run("fuzz", "--sweep")
    assert path.read_bytes() == first
    config = faulty.folder / "conformance.yaml"
    config.write_text(config.read_text().replace("app:clean", "other:clean"))
    faulty.run("fuzz", "--sweep")
    assert [case["id"] for case in yaml.safe_load(path.read_bytes())["cases"]] == [
        "parity-around-0195",
        "parity-around-01C2",
    ]


@pytest.mark.parametrize("order", [1, -1])
def test_merged_runs_keep_their_loss_and_every_replay_runs(faulty, order):
    faulty.write("more.yaml", {"trap": "more", "lang": "tr", "cases": [{"id": "a", "document": "a", "match": ["b"]}]})
    faulty.run("check", "--json", "check.json")
    faulty.run("fuzz", "--sweep", "--json", "sweep.json")
    faulty.run("check", "--cases", "more.yaml", "--json", "more.json")

    merged = faulty.run_with_result("report", *["check.json", "sweep.json"][::order]).result
    assert {target["name"]: target["recall_loss"] for target in merged["targets"]} == {"t": 0.5, "t (fuzz)": None}
    assert {item["target"] for item in merged["sweep"]} == {"t (fuzz)"}

    faulty.run("report", *["check.json", "sweep.json", "more.json"][::order], "--json", "all.json")
    whole = read_result(faulty.folder / "all.json")
    targets = {target.name: target for target in whole.targets}
    replays = {targets[check.target].replay_command(check.case) for check in whole.checks if check.blocks}
    assert [faulty.run(*shlex.split(replay)[1:]).exit_code for replay in replays] == [1, 1, 1]


def test_findings_alone_have_no_recall_loss(project, monkeypatch):
    sweep_only(monkeypatch, "a가")
    project.configure(CASES)
    swept = project.run_with_result("fuzz", "--sweep")
    assert swept.statuses(check="recall").count("fail")
    project.run("fuzz", "--sweep", "--json", "sweep.json")
    project.run("check", "--json", "check.json")
    assert project.run_with_result("report", "sweep.json").result == swept.result
    assert project.run_with_result("report", "check.json", "sweep.json").result["targets"][0]["recall_loss"] == 0.5
