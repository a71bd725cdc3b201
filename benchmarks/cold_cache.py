"""CPU time with an empty dictionary cache, as in a new CI job, beside that of an earlier checkout.

python -m benchmarks.cold_cache CHECKOUT [demo] [german] [all]
"""

import os
import sys
import tempfile
from pathlib import Path

from benchmarks.measuring import CONFORMANCE, Cost, print_costs, run_once

_PROFILE = ["profile", "opensearch", "recommended", "--out", "profile"]
COMMANDS = {"demo": ["demo"], "german": [*_PROFILE, "--lang", "de"], "all": _PROFILE}


def cold(arguments: list[str], checkout: Path) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(XDG_CACHE_HOME=str(Path(folder) / "cache"), PYTHONPATH=str(checkout.resolve()))
        return run_once([*CONFORMANCE, *arguments], Path(folder))


def main() -> None:
    if len(sys.argv) < 2 or not COMMANDS.keys() >= {*sys.argv[2:]}:
        sys.exit(__doc__)
    for name in sys.argv[2:] or COMMANDS:
        print(name, flush=True)
        print_costs(cold(COMMANDS[name], Path(__file__).parents[1]), cold(COMMANDS[name], Path(sys.argv[1])))


if __name__ == "__main__":
    main()
