from pathlib import Path

import click

from conformance.cli import shared
from conformance.model.errors import ConformanceError, Location, shown_path
from conformance.model.result import read_result
from conformance.reporters import terminal
from conformance.reporters.writers.terminal import new_console
from conformance.run.merging import merge


@click.command("report")
@click.argument("paths", nargs=-1, required=True, type=shared.FILE, metavar="RESULT...")
@click.option("--verbose", "-v", is_flag=True, help="List every failure, cause and note, known ones too.")
@shared.output_options
def command(paths: tuple[Path, ...], verbose: bool, outputs: shared.Outputs) -> None:
    """Render results that were saved with --json, and merge those of several jobs.

    Exits 0 once it has rendered them, whatever their verdict, and 2 if one cannot be read.
    """
    result = merge({shown_path(path): read_result(path) for path in paths})
    for name, output in outputs.items():
        real = output.resolve()
        if name != "json" and real.exists() and any(map(real.samefile, paths)):
            raise ConformanceError(f"--{name} would overwrite this result; name another file", Location(output))
    outputs.write(result)
    terminal.print_report(new_console(), result, everything=verbose)
    shared.print_problems(result)
