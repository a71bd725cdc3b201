import os
import signal
import subprocess
import sys
import time

import pytest

from tests.interruption import heed_ctrl_c

BACKEND = """
    import os, time
    from pathlib import Path
    from conformance.engines.sqlite.backend import SqliteBackend

    def wait_for(condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, "waited in vain"
            time.sleep(0.02)

    class Meeting(SqliteBackend):
        def start(self):
            Path(f"{self.target.name}.here").touch()
            wait_for(lambda: len(list(Path().glob("*.here"))) == 2)
            return super().start()

    class Lingering(Meeting):
        def observe(self, trials):
            wait_for(lambda: False)

        def close(self):
            time.sleep(0.2)
            Path(f"{self.target.name}.here").unlink()

    class Exclusive(SqliteBackend):
        runs_side_by_side = False

        def start(self):
            Path("lock").touch(exist_ok=False)
            return super().start()

        def close(self):
            Path("lock").unlink()

    class Dying(SqliteBackend):
        def start(self):
            os._exit(0)
"""


def configure(project, *backends):
    project.write("engines.py", BACKEND)
    targets = {f"t{n}": {"backend": name, "languages": ["tr", "de", "he"]} for n, name in enumerate(backends)}
    project.write("conformance.yaml", {"targets": targets})


def test_the_result_is_that_of_one_process(project):
    configure(project, "sqlite", "engines:Exclusive", "engines:Exclusive")
    beside = project.check("--jobs", 3)
    assert (beside.exit_code, beside.result) == (1, project.check("--jobs", 1).result)


def test_targets_do_run_at_once(project):
    configure(project, "engines:Meeting", "engines:Meeting")
    assert project.check("--jobs", 2).result["problems"] == []


def test_a_process_that_dies_is_no_pass_and_spares_the_others(project):
    configure(project, "engines:Dying", "sqlite")
    run = project.check("--jobs", 2)
    assert (run.exit_code, [target["recall_loss"] is None for target in run.result["targets"]]) == (2, [True, False])
    assert "process died" in run.output


@pytest.mark.parametrize(
    ("send", "number"), [(os.kill, signal.SIGTERM), (os.killpg, signal.SIGINT), (os.killpg, signal.SIGHUP)]
)
def test_every_process_cleans_up_on_a_signal(project, send, number):
    configure(project, "engines:Lingering", "engines:Lingering")
    command = [sys.executable, "-m", "conformance", "check", "--jobs", "2"]
    options = {"start_new_session": True, "preexec_fn": heed_ctrl_c, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **options) as process:
        while len(list(project.folder.glob("*.here"))) < 2 and process.poll() is None:
            time.sleep(0.02)
        send(process.pid, number)
        assert (process.stderr.read(), process.wait()) == ("error: interrupted\n", 128 + number)
    assert not list(project.folder.glob("*.here"))


@pytest.mark.parametrize(("send", "number"), [(os.kill, signal.SIGTERM), (os.killpg, signal.SIGINT)])
def test_a_side_of_diff_cleans_up_on_a_signal(project, tmp_path_factory, send, number):
    configure(project, "engines:Lingering")
    project.write("before.yaml", (project.folder / "conformance.yaml").read_text(encoding="utf-8"))
    project.write("other.here", "")  # The sides run one after the other, so there is no second target to meet.
    running, scratch = project.folder / "t0.here", tmp_path_factory.mktemp("scratch")
    command = [sys.executable, "-m", "conformance", "diff", "before.yaml"]
    options = {"start_new_session": True, "preexec_fn": heed_ctrl_c, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=os.environ | {"TMPDIR": str(scratch)}, **options) as process:
        while not running.exists() and process.poll() is None:
            time.sleep(0.02)
        send(process.pid, number)
        assert (process.stderr.read(), process.wait()) == ("error: interrupted\n", 128 + number)
    assert (running.exists(), list(scratch.iterdir())) == (False, [])
