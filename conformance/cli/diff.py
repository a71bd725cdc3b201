from pathlib import Path
from typing import Literal

import click

from conformance.cli import shared
from conformance.cli.log_options import log_options, match_option
from conformance.config.configuration import Config
from conformance.corpus.documents import corpus_files
from conformance.corpus.log.reading import LogOptions
from conformance.model.corpus import CorpusOptions
from conformance.reporters import terminal
from conformance.reporters.writers.terminal import new_console
from conformance.run.selection import Selection


@click.command("diff")
@click.argument("before", type=click.Path())
@click.argument("corpus", required=False, type=click.Path(path_type=Path))
@shared.corpus_options
@shared.config_option
@shared.target_option
@shared.cases_option
@shared.select_option
@click.option(
    "--max-loss",
    callback=shared.share,
    metavar="SHARE",
    help="Exit 1 if the change loses more of the cases' queries, the searches or the clicks, such as 1%.",
)
@click.option(
    "--unchanged",
    multiple=True,
    metavar="GLOB",
    help="An untracked file, folder or live index that you know to be as it was at the revision.",
)
@match_option
@shared.output_options
@log_options
def command(
    before: str,
    corpus: Path | None,
    queries: Path | None,
    log_options: LogOptions,
    corpus_options: CorpusOptions,
    config: Path,
    targets: tuple[str, ...],
    cases: tuple[str, ...],
    globs: tuple[str, ...],
    max_loss: float | None,
    unchanged: tuple[str, ...],
    match: Literal["all", "any"] | None,
    outputs: shared.Outputs,
) -> None:
    """Show what a change does: to the index, the cases, and your own words and searches.

    BEFORE is another configuration, or git:REVISION for this one with its files and code as they were then.
    CORPUS is as for measure. The reports quote its documents.

    Exits 0 once it has compared, 1 if the change loses more than --max-loss, and 2 if it could not compare.
    """
    from conformance.corpus.user_data import UserData
    from conformance.diff.revision import PREFIX
    from conformance.diff.run import run_diff

    if not corpus and (queries or any(corpus_options)):
        raise click.UsageError("give CORPUS too: the documents that are searched")
    if outputs:
        is_file = not before.startswith(PREFIX) and Path(before).is_file()
        outputs.require_apart(Config(Path(before)).files() if is_file else ())
        outputs.require_apart(corpus_files(corpus) if corpus else ())
    data = UserData(corpus, corpus_options, queries, log_options, match) if corpus else None
    with shared.progress_bar() as progress:
        selection = Selection(targets, cases, globs)
        result = run_diff(before, Config(config), selection, data, max_loss, progress, unchanged)
    outputs.write(result)
    terminal.print_report(new_console(), result)
    shared.finish(result)
