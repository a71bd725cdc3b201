"""Run engines' profiles and write reports/. The other engines keep their figures."""

import argparse
import os
from pathlib import Path

from conformance.model.files import write_text
from conformance.reporters import html
from scripts.engines import LIBRARIES, SERVERS
from scripts.matrix.figures import FILE, figures, read_matrix, stale_engines, updated, write_matrix
from scripts.matrix.pages import pages
from scripts.matrix.running import ENGINES, run

parser = argparse.ArgumentParser(prog="python -m scripts.matrix", description=__doc__)
parser.add_argument("engines", nargs="*", metavar="ENGINE", help="default: those whose inputs have changed")
parser.add_argument("--all", action="store_true", help="run every engine")
parser.add_argument("--html", type=Path, help="also write the HTML report of the engines that ran to this file")
arguments = parser.parse_args()
if unknown := set(arguments.engines) - ENGINES.keys():
    parser.error(f"there is no engine {min(unknown)}; choose from {', '.join(ENGINES)}")
chosen = list(ENGINES) if arguments.all or not FILE.exists() else arguments.engines or stale_engines(read_matrix())
if arguments.html and not chosen:
    parser.error("no engine is stale, so --html needs --all or engines' names")
print(f"Running {', '.join(chosen)}." if chosen else "No engine's inputs have changed.", flush=True)
if chosen:
    owner = str(os.getpid())
    try:
        result = run(
            chosen,
            lambda name: SERVERS[name].start(owner=owner),
            lambda name: LIBRARIES[name].install(),
            processes=os.cpu_count() or 1,
        )
    finally:
        for server in SERVERS.values():
            server.stop(owner=owner)
    write_matrix(updated(read_matrix(), figures(result)) if FILE.exists() else figures(result))
    if arguments.html:
        write_text(arguments.html, html.render(result))
for path, text in pages(read_matrix()).items():
    write_text(path, text)
