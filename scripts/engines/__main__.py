"""Install, start and stop the test servers: python3 -m scripts.engines start opensearch-3"""

import argparse
import sys

from scripts.engines import EXHAUSTIVE_ONLY, LIBRARIES, SERVERS
from scripts.engines.server import MissingToolError

parser = argparse.ArgumentParser(prog="python3 -m scripts.engines", description=__doc__)
parser.add_argument("action", choices=["install", "start", "status", "stop"])
parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(SERVERS)}")
parser.epilog = f"`install` also takes the libraries: {', '.join(LIBRARIES)}"
arguments = parser.parse_args()
known = [*SERVERS, *(LIBRARIES if arguments.action == "install" else ())]
if unknown := set(arguments.names) - set(known):
    parser.error(f"cannot {arguments.action} {min(unknown)}; choose from {', '.join(known)}")
left_out = EXHAUSTIVE_ONLY if arguments.action in {"install", "start"} else set()
try:
    for name in arguments.names or [name for name in known if name not in left_out]:
        if name in LIBRARIES:
            print(f"{name}: {LIBRARIES[name].install()}", flush=True)
            continue
        if arguments.action != "status":
            getattr(SERVERS[name], arguments.action)()
        print(f"{name}: {SERVERS[name].address() or 'not running'}", flush=True)
except MissingToolError as error:
    sys.exit(str(error))
