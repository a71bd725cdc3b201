"""Given each reported fault's document and query as a case, does `fix` mend it?"""

import os
import sys
import tempfile
from pathlib import Path

import yaml

from benchmarks.reported_faults import ReportedFault, reported_faults, servers_in_environment, write_config
from conformance.config.configuration import Config
from conformance.fix.run import Repair, repair
from conformance.model.errors import ConformanceError
from conformance.model.result import Result
from conformance.plugin.registry import installed_backends

LEAST_MENDED = 0.8


def fix_of(fault: ReportedFault, folder: Path) -> Repair:
    pair = {"id": "pair", "document": fault.document, "mode": fault.mode}
    cases = [pair | {"match" if fault.expect == "hit" else "no_match": [fault.query]}]
    path = folder / "cases.yaml"
    path.write_text(yaml.safe_dump({"trap": "reported", "lang": fault.lang, "cases": cases}), encoding="utf-8")
    return repair(Config(write_config(folder, fault.target)), None, [str(path)], {}, folder / "out", None)


def is_met(fault: ReportedFault, result: Result) -> bool:
    kind = "recall" if fault.expect == "hit" else "precision"
    return [check.status for check in result.checks if (check.trap, check.check) == ("reported", kind)] == ["pass"]


def main(ids: list[str]) -> int:
    if not (shared := os.environ.get("CONFORMANCE_SHARED")):
        print("Skipped: CONFORMANCE_SHARED does not name the folder of reported setups.")
        return 0
    mended = []
    with servers_in_environment():
        for fault in reported_faults(Path(shared)):
            if (ids and fault.id not in ids) or not installed_backends()[fault.target["backend"]].fixer:
                continue
            with tempfile.TemporaryDirectory() as folder:
                try:
                    done = fix_of(fault, Path(folder).resolve())
                    mended.append(is_met(fault, done.after) and not is_met(fault, done.before))
                    how = " ".join(sorted({change.fix for change in done.chooser.kept}))
                except ConformanceError as error:
                    mended.append(False)
                    how = str(error)
            print(f"{fault.id:22} {'mended' if mended[-1] else 'MISSED'}: {how}", flush=True)
    print(f"Mended, on the engines that `fix` supports: {sum(mended)} of {len(mended)}")
    return sum(mended) < LEAST_MENDED * len(mended)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
