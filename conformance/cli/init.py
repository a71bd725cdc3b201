from pathlib import Path

import click

from conformance.cli import shared
from conformance.config.case_files import load_cases
from conformance.init.run import discover
from conformance.init.writer import configuration
from conformance.model.errors import ConformanceError, Location, shown_path
from conformance.model.files import CONFIG_FILE, write_text
from conformance.model.shell import command_line
from conformance.reporters.text import visible


@click.command("init")
@click.argument("sources", nargs=-1, metavar="[SOURCE]...")
@click.option("--config", type=shared.FILE, default=CONFIG_FILE, show_default=True, help="The file to write.")
def command(sources: tuple[str, ...], config: Path) -> None:
    """Write a configuration for your search.

    SOURCE is an index definition (one file or several), a schema, a database file, a live index's URL or a DSN. Each
    installed engine is asked whether it is its own. It is only read. With none, an example is written.
    """
    if config.exists():
        raise ConformanceError("the file exists and is left as it is; name another with --config", Location(config))
    draft = discover(sources, config.absolute().parent)
    text, warnings = configuration(draft, {case.lang for case in load_cases(["builtin"], Path.cwd())})
    write_text(config, text)

    shown = shown_path(config)
    check = command_line(["conformance", "check", *(["--config", shown] if shown != CONFIG_FILE else [])])
    steps = [
        f"Read {shown}, and confirm what its comments ask.",
        *(f"Set {name} to {meaning}." for name, meaning in draft.variables.items()),
        f"See what your search loses: {check} --html report.html",
        f"Accept today's failures, so that only new ones fail: {check} --update-baseline",
    ]
    click.echo(visible(f"Wrote {shown}. Targets: {', '.join(target.name for target in draft.targets)}."))
    for warning in warnings:
        click.echo(visible(f"warning: {warning}"), err=True)
    click.echo("\nNext:")
    for number, step in enumerate(steps, 1):
        click.echo(visible(f"  {number}. {step}"))
