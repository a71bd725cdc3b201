"""What the benchmarks share: timing a whole process, its peak memory, and a figure beside its baseline."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Container, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

Command = Sequence[str | Path]
CONFORMANCE = [sys.executable, "-m", "conformance"]
CHECK = [*CONFORMANCE, "check"]
_MAXRSS_BYTES = 1 if sys.platform == "darwin" else 1024


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def run_once(command: Command, folder: Path, exit_codes: Container[int] = (0,)) -> Cost:
    """One whole process. Its peak memory is never below this one's, so keep the caller small. Needs POSIX."""
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=output, stderr=subprocess.STDOUT)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in exit_codes:
            output.seek(0)
            raise RuntimeError(f"{command} exited {process.returncode}:\n{output.read().decode()[-2_000:]}")
    return Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * _MAXRSS_BYTES / 2**20)


def best_of(
    rounds: int, commands: Mapping[str, Command], folder: Path, exit_codes: Container[int] = (0,)
) -> dict[str, Cost]:
    """Each command's lowest figures. The commands take turns, so that a busy spell slows them alike."""
    runs = [{name: run_once(command, folder, exit_codes) for name, command in commands.items()} for _ in range(rounds)]
    return {name: Cost(*map(min, zip(*(run[name] for run in runs), strict=True))) for name in commands}


def print_figure(label: str, figure: float, baseline: float, unit: str) -> None:
    """For a cost, where less is better."""
    print(f"{label:12} {figure:8.2f} {unit:2}  baseline {baseline:8.2f} {unit:2}  ratio {baseline / figure:.1f}x")


def print_costs(cost: Cost, baseline: Cost) -> None:
    print_figure("wall time", cost.seconds, baseline.seconds, "s")
    print_figure("CPU time", cost.cpu_seconds, baseline.cpu_seconds, "s")
    print_figure("peak memory", cost.megabytes, baseline.megabytes, "MB")
