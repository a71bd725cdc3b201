"""Run engines' profiles and write reports/. Each engine is saved as it finishes, and the others keep their figures.

Several runs may go on at once. Start a server that two of them need beforehand, since a run stops what it started.
"""

import argparse
import os
import sys
import time
import traceback
from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec.structs import replace

from conformance.model.files import locked, write_text
from conformance.model.result import Result
from conformance.reporters import html
from scripts.engines import LIBRARIES, SERVERS
from scripts.matrix import real_text
from scripts.matrix.baselines import differing_baselines, rewrite_baselines
from scripts.matrix.figures import FILE, figures, read_matrix, stale_engines, updated, write_matrix
from scripts.matrix.inputs import inputs_digest
from scripts.matrix.pages import pages
from scripts.matrix.running import ENGINES, run

_OWNER = str(os.getpid())


def _address(server: str) -> str:
    return SERVERS[server].start(owner=_OWNER)


def _run_cases(backend: str) -> Result:
    inputs = inputs_digest(backend)  # First, so that an edit during the run leaves the engine stale.
    languages = ENGINES[backend].languages
    result = run([backend], _address, lambda name: LIBRARIES[name].install(), languages, os.cpu_count() or 1)
    new = figures(result)
    new.setups = [replace(setup, inputs=inputs) for setup in new.setups]
    with locked(FILE):
        write_matrix(updated(read_matrix(), new))
    return result


def _run_real_text(backend: str, shared: Path) -> None:
    measured = real_text.measure(backend, _address, shared)
    with locked(FILE):
        real_text.save(measured)


def _write_pages() -> None:
    with locked(FILE):
        for path, text in pages(read_matrix(), real_text.read()).items():
            write_text(path, text)


def _each(backends: Sequence[str], work: Callable[[str], object]) -> list[str]:
    """Gives the engines that failed."""
    print(f"Running {', '.join(backends)}." if backends else "No engine to run.", flush=True)
    failed = []
    for backend in backends:
        began = time.monotonic()
        try:
            work(backend)
            _write_pages()
        except Exception:
            traceback.print_exc()
            failed.append(backend)
        finally:
            for server in SERVERS.values():
                server.stop(owner=_OWNER)
        outcome = "FAILED after" if backend in failed else "saved in"
        print(f"{backend}: {outcome} {time.monotonic() - began:.0f} s", flush=True)
    return failed


def _write_html(path: Path, results: Sequence[Result]) -> None:
    whole = replace(
        results[0],
        targets=[target for result in results for target in result.targets],
        checks=[check for result in results for check in result.checks],
    )
    whole.count_losses()
    write_text(path, html.render(whole))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.matrix", description=__doc__)
    parser.add_argument("engines", nargs="*", metavar="ENGINE", help="default: those whose inputs have changed")
    parser.add_argument("--all", action="store_true", help="run every engine")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--html", type=Path, help="also write the HTML report of the engines that ran to this file")
    mode.add_argument("--real-text", action="store_true", help="run the data in $CONFORMANCE_SHARED, not the cases")
    mode.add_argument("--baselines", action="store_true", help="run nothing: rewrite baselines from the saved run")
    arguments = parser.parse_args()
    known = real_text.BACKENDS if arguments.real_text else tuple(ENGINES)
    if unknown := set(arguments.engines) - set(known):
        parser.error(f"there is no engine {min(unknown)}; choose from {', '.join(known)}")
    named, failed = known if arguments.all else arguments.engines, []
    if arguments.baselines:
        print(*rewrite_baselines(read_matrix(), named or known), sep="\n")
    elif not arguments.real_text:
        chosen = named or stale_engines(read_matrix())
        if arguments.html and not chosen:
            parser.error("no engine is stale, so --html needs --all or engines' names")
        results: list[Result] = []
        failed = _each(chosen, (lambda backend: results.append(_run_cases(backend))) if arguments.html else _run_cases)
        if results:
            _write_html(arguments.html, results)
        if differing := differing_baselines(read_matrix(), [name for name in chosen if name not in failed]):
            print(f"The run differs from the baseline of {', '.join(differing)}; --baselines accepts it.")
    elif shared := os.environ.get("CONFORMANCE_SHARED"):
        failed = _each(named or real_text.stale(), lambda backend: _run_real_text(backend, Path(shared)))
    else:
        print("The figures on real text are kept as they are: CONFORMANCE_SHARED does not name the folder of data.")
    _write_pages()
    if failed:
        sys.exit(f"These failed, and keep their earlier figures: {', '.join(failed)}")


if __name__ == "__main__":
    main()
