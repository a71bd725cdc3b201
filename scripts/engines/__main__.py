"""Install, start and stop the test servers: python3 -m scripts.engines start opensearch-3"""

import argparse
import sys

from scripts.engines import SERVERS
from scripts.engines.server import MissingToolError

parser = argparse.ArgumentParser(prog="python3 -m scripts.engines", description=__doc__)
parser.add_argument("action", choices=["install", "start", "status", "stop"])
parser.add_argument("names", nargs="*", metavar="NAME", help=f"default: all of {', '.join(SERVERS)}")
arguments = parser.parse_args()
if unknown := set(arguments.names) - SERVERS.keys():
    parser.error(f"unknown server {min(unknown)}; choose from {', '.join(SERVERS)}")
try:
    for name in arguments.names or SERVERS:
        if arguments.action != "status":
            getattr(SERVERS[name], arguments.action)()
        print(f"{name}: {SERVERS[name].address() or 'not running'}", flush=True)
except MissingToolError as error:
    sys.exit(str(error))
