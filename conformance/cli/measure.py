from functools import partial
from pathlib import Path

import click

from conformance.cli import shared
from conformance.measure.coverage import DEFAULT_SAMPLE
from conformance.model.config import Config
from conformance.model.corpus import CorpusOptions, corpus_files
from conformance.reporters import terminal
from conformance.reporters.text import visible


def _share(_context: click.Context, _option: click.Parameter, written: str | None) -> float | None:
    if written is None:
        return None
    try:
        share = float(written.strip().removesuffix("%").replace(",", ".")) / (100 if "%" in written else 1)
    except ValueError:
        share = -1
    if not 0 <= share <= 1:
        raise click.BadParameter("give a share from 0 to 1, such as 0.05, or a percentage, such as 5%")
    return share


@click.command("measure")
@click.argument("corpus", required=False, type=click.Path(path_type=Path))
@click.option("--index", metavar="NAME", help="Sample this live index instead, over a target's connection.")
@click.option("--table", metavar="NAME", help="Sample this live database table or view instead.")
@shared.corpus_options
@shared.config_option
@shared.target_option
@click.option(
    "--sample",
    type=click.IntRange(min=1),
    default=DEFAULT_SAMPLE,
    show_default=True,
    metavar="N",
    help="Words to ask for each language and retyping.",
)
@click.option("--seed", type=click.IntRange(0, 2**31 - 1), default=0, metavar="N", help="Draw another sample.")
@click.option("--max-loss", callback=_share, metavar="SHARE", help="Exit 1 if a retyping loses more, such as 5%.")
@click.option("--out", type=shared.FILE, help="Write the commonest lost words to this case file.")
@shared.output_options
def command(
    corpus: Path | None,
    index: str | None,
    table: str | None,
    corpus_options: CorpusOptions,
    config: Path,
    targets: tuple[str, ...],
    sample: int,
    seed: int,
    max_loss: float | None,
    out: Path | None,
    outputs: shared.Outputs,
) -> None:
    """Measure recall loss on your own documents, by retyping their words as people do.

    CORPUS is a JSON-lines, CSV or TSV file, gzipped or not, or a folder of text files. The reports quote its words.

    Exits 0 once it has measured, 1 if a loss is over --max-loss, and 2 if a target measured nothing, or too
    little for --max-loss to pass.
    """
    from conformance.measure.run import Measurement, Method
    from conformance.measure.sources import file_source, live_source

    if len([source for source in (corpus, index, table) if source]) != 1:
        raise click.UsageError("give one of CORPUS, --index and --table")
    if corpus and outputs:
        outputs.require_apart(corpus_files(corpus))
    measurement = Measurement(Config(config), targets, Method(sample, seed, max_loss), out)
    with shared.progress_bar() as progress:
        if corpus:
            source = file_source(corpus, corpus_options, progress and partial(progress, "reading"))
        else:
            kind = "index" if index else "table"
            source = live_source(kind, index or table or "", measurement.sessions, corpus_options, seed)
        result = measurement.run(source, progress)
    outputs.write(result)
    terminal.print_report(terminal.new_console(), result)
    if measurement.written or (out and result.exit_code != 2):
        click.echo(visible(measurement.written or f"No word was lost, so {out} was not written."))
    shared.finish(result)
