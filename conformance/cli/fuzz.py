import secrets
from pathlib import Path

import click

from conformance.cli import shared
from conformance.config.configuration import Config
from conformance.reporters.fuzzing import findings
from conformance.reporters.writers.terminal import new_console, write


@click.command("fuzz")
@shared.config_option
@shared.target_option
@click.option("--seed", type=click.IntRange(min=0), metavar="N", help="Repeat a run. Default: a new one, printed.")
@click.option(
    "--examples", type=click.IntRange(min=1), metavar="N", help="Texts to try on each setup. Default: about 5,000."
)
@click.option(
    "--out", type=shared.FILE, default="conformance.fuzz.yaml", show_default=True, help="The case file to write."
)
@click.option("--sweep", is_flag=True, help="Try every assigned code point instead, and print the broken ranges.")
@shared.output_options
def command(
    config: Path,
    targets: tuple[str, ...],
    seed: int | None,
    examples: int | None,
    out: Path,
    sweep: bool,
    outputs: shared.Outputs,
) -> None:
    """Search for texts that a target loses, and write them as cases.

    Exits 0 if it finds nothing, 1 on a finding, and 2 if the run could not be made or a text caused an error.
    """
    from conformance.fuzz.run import Fuzzing, FuzzRun, Sweeping

    if sweep and examples is not None:
        raise click.UsageError("--sweep tries every code point, so it takes no --examples")
    fuzz_run = FuzzRun(Config(config), targets, out)
    if not sweep:
        seed = secrets.randbelow(10**6) if seed is None else seed
        # It comes first, so that a run that hangs or is interrupted can be repeated too.
        click.echo(f"Fuzzing with --seed {seed}\n")
    with shared.progress_bar() as progress:
        result = fuzz_run.run(Sweeping() if sweep else Fuzzing(seed or 0, examples, fuzz_run.corpus), progress)
    outputs.write(result)
    write(new_console(), findings(result, fuzz_run.written))
    shared.finish(result)
