from pathlib import Path

import click

from conformance.cli import shared
from conformance.config.configuration import Config
from conformance.reporters import terminal, text
from conformance.reporters.steps import still_red
from conformance.reporters.writers.terminal import new_console
from conformance.run.gate import Gate
from conformance.run.selection import Selection


@click.command("check")
@shared.config_option
@shared.target_option
@shared.cases_option
@shared.select_option
@click.option("--update-baseline", is_flag=True, help="Accept whatever does not pass in the selection.")
@click.option("--update-snapshot", is_flag=True, help="Record the selection's index-time terms for the drift check.")
@click.option("--skip-unreachable", is_flag=True, help="Do not fail on a server that is down. For hooks, never CI.")
@click.option(
    "--jobs", "-j", type=click.IntRange(1), help="How many targets run side by side. Default: one for each processor."
)
@click.option("--verbose", "-v", is_flag=True, help="List every failure, cause and note, known ones too.")
@shared.output_options
def command(
    config: Path,
    targets: tuple[str, ...],
    cases: tuple[str, ...],
    globs: tuple[str, ...],
    jobs: int | None,
    verbose: bool,
    outputs: shared.Outputs,
    **switches: bool,
) -> None:
    """Run the cases on each target: the gate.

    Exits 0 if it passes, 1 if a gated check fails or a known failure is mended, and 2 if the run could not be made.
    """
    is_update = switches["update_baseline"] or switches["update_snapshot"]
    gate = Gate(Config(config), Selection(targets, cases, globs), keep_going=True, resolve_conflicts=is_update)
    with shared.progress_bar() as progress:
        result = gate.run(processes=jobs or shared.PROCESSORS, progress=progress, **switches)
    outputs.write(result)
    # A replayed case shows all that it has, even if its failures are known or not gated.
    is_replay = gate.scope.is_replay or len(gate.cases) == 1
    terminal.print_report(new_console(), result, everything=verbose or is_replay)
    if not gate.written:
        shared.finish(result)
    for line in gate.written:
        click.echo(text.visible(line))
    click.echo(still_red(result, is_whole=not any(gate.selection)))
