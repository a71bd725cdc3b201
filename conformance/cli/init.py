from collections.abc import Iterator
from pathlib import Path

import click

from conformance.cli import shared
from conformance.config.case_files import load_cases
from conformance.init.run import Discovery, discover
from conformance.init.writer import configuration
from conformance.model.errors import ConformanceError, Location, shown_path
from conformance.model.files import CONFIG_FILE, read_text, write_text
from conformance.model.shell import command_line
from conformance.plugin.capture import Capture
from conformance.reporters.text import visible

_NOTHING_FOUND = (
    "found no search in the folder, outside its tests, examples, dependencies and ignored files. Give `init` a file or "
    "an address, or test the application's own search with `retriever` (Python or JavaScript) or the `http` backend"
)


@click.command("init")
@click.argument("sources", nargs=-1, metavar="[SOURCE]...")
@click.option("--request", type=shared.FILE, help="A captured search request, which becomes the target's query.")
@click.option("--typed", metavar="TEXT", help="What was typed for --request. Best two words, with a capital.")
@click.option("--config", type=shared.FILE, default=CONFIG_FILE, show_default=True, help="The file to write.")
def command(sources: tuple[str, ...], request: Path | None, typed: str | None, config: Path) -> None:
    """Write a configuration for your search.

    SOURCE is a repository's folder, an index definition (one file or several), a schema, a database file, a live
    index's URL or a DSN. Each installed engine is asked whether it is its own. It is only read. With none, an example
    is written.
    """
    if config.exists():
        raise ConformanceError("the file exists and is left as it is; name another with --config", Location(config))
    discovery = discover(sources, config.absolute().parent, _capture(request, typed, sources))
    draft = discovery.draft
    if discovery.found:
        click.echo("Found:")
        click.echo("".join(f"  • {visible(str(found))}\n" for found in discovery.found))
    if not draft.targets:
        _warn(draft.warnings)
        none_is_true = "nothing that was found can be made a true target, so no file was written"
        raise ConformanceError(none_is_true if discovery.found else _NOTHING_FOUND)
    case_languages = {case.lang for case in load_cases(["builtin"], Path.cwd())}
    text, warnings = configuration(draft, case_languages, discovery.read_only)
    files = {config.parent / name: content for name, content in draft.files.items()}
    if taken := next((path for path in files if path.exists()), None):
        raise ConformanceError("the file exists and is left as it is; move it away first", Location(taken))
    files = {config: text} | files
    for path, content in files.items():
        write_text(path, content)

    written = ", ".join(map(shown_path, files))
    click.echo(visible(f"Wrote {written}. Targets: {', '.join(target.name for target in draft.targets)}."))
    _warn(warnings)
    click.echo("\nNext:")
    for number, step in enumerate(_steps(discovery, shown_path(config)), 1):
        click.echo(visible(f"  {number}. {step}"))


def _capture(request: Path | None, typed: str | None, sources: tuple[str, ...]) -> Capture | None:
    if request is None and typed is None:
        return None
    if request is None or not (typed and typed.strip()):
        raise ConformanceError("--request FILE and --typed TEXT go together: a search, and what was typed for it")
    if not sources:
        raise ConformanceError("--request needs a SOURCE too: the definition or the address of the index it searches")
    typed = typed.encode(errors="surrogateescape").decode(errors="replace")  # In the C locale it comes as bytes.
    return Capture(read_text(request), typed.strip(), Location(request))


def _warn(warnings: list[str]) -> None:
    for warning in warnings:
        click.echo(visible(f"warning: {warning}"), err=True)


def _steps(discovery: Discovery, shown: str) -> Iterator[str]:
    options = ["--config", shown] if shown != CONFIG_FILE else []
    yield f"Read {shown}, and confirm what its comments ask."
    yield from (f"Set {name} to {meaning}." for name, meaning in discovery.draft.variables.items())
    if len(discovery.read_only) < len(discovery.draft.targets):
        check = command_line(["conformance", "check", *options])
        yield f"See what your search loses: {check} --html report.html"
        yield f"Accept today's failures, so that only new ones fail: {check} --update-baseline"
    for name in discovery.read_only:
        measure = command_line(["conformance", "measure", *options, "--target", name])
        yield f"See what {name} loses (it is read-only, so `check` leaves it out): {measure}"
