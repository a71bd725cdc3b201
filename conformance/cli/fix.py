from pathlib import Path

import click

from conformance.cli import shared
from conformance.fix.report import report
from conformance.fix.run import repair
from conformance.fix.writing import require_empty
from conformance.model.config import Config


@click.command("fix")
@shared.config_option
@click.option("--target", metavar="NAME", help="The target to mend; needed where there are several.")
@click.option("--out", required=True, type=click.Path(path_type=Path), help="A new or empty folder for the files.")
@shared.cases_option
@shared.words_option
@shared.output_options
def command(
    config: Path, target: str | None, out: Path, cases: tuple[str, ...], words: tuple[str, ...], outputs: shared.Outputs
) -> None:
    """Write a better setup for one target, after proving it on the engine.

    Your own files and indexes stay as they are.
    Exits 0 whether or not there was anything to gain, and 2 if the run could not be made.
    """
    out = out.expanduser().resolve()
    require_empty(out)
    with shared.progress_bar() as progress:
        done = repair(Config(config), target, cases, shared.word_lists(words), out, progress)
    for line in report(done, out):
        click.echo(line)
    outputs.write(done.after)
