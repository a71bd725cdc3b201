"""Run every engine's profiles and write reports/: python -m scripts.matrix"""

import argparse
import os
from pathlib import Path

from conformance.model.files import write_text
from conformance.reporters import html
from scripts.engines import LIBRARIES, SERVERS
from scripts.matrix.figures import figures, write_matrix
from scripts.matrix.pages import pages
from scripts.matrix.running import ENGINES, run

parser = argparse.ArgumentParser(prog="python -m scripts.matrix", description=__doc__)
parser.add_argument("--html", type=Path, help="also write the HTML report, with the failures, to this file")
arguments = parser.parse_args()
owner = str(os.getpid())
try:
    result = run(
        list(ENGINES),
        lambda name: SERVERS[name].start(owner=owner),
        lambda name: LIBRARIES[name].install(),
        processes=os.cpu_count() or 1,
    )
finally:
    for server in SERVERS.values():
        server.stop(owner=owner)
matrix = figures(result)
write_matrix(matrix)
for path, text in pages(matrix).items():
    write_text(path, text)
if arguments.html:
    write_text(arguments.html, html.render(result))
