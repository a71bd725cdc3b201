from functools import partial
from pathlib import Path

import click

from conformance.audit.run import run_audit
from conformance.cli import shared
from conformance.config.configuration import Config
from conformance.corpus.documents import corpus_files, read_corpus
from conformance.corpus.inputs import for_targets
from conformance.corpus.judgements import read_judgements
from conformance.corpus.sampling.by_language import CorpusToSample
from conformance.model.corpus import CorpusOptions
from conformance.model.errors import ConformanceError, Location
from conformance.reporters import terminal
from conformance.reporters.writers.terminal import new_console
from conformance.run.read_only import without_read_only
from conformance.run.session import Session


@click.command("audit")
@click.argument("path", required=False, type=click.Path(path_type=Path), metavar="[CORPUS]")
@shared.config_option
@shared.target_option
@click.option(
    "--sample", type=click.IntRange(min=1), default=10_000, show_default=True, metavar="N", help="Documents to draw."
)
@click.option("--seed", type=click.IntRange(min=0), default=0, metavar="N", help="Draw another sample.")
@shared.corpus_options
@shared.output_options
def command(
    path: Path | None,
    config: Path,
    targets: tuple[str, ...],
    sample: int,
    seed: int,
    corpus_options: CorpusOptions,
    outputs: shared.Outputs,
) -> None:
    """Show whether languages rank fairly in one index.

    Alone, it probes which BM25 statistics they share. A corpus adds each language's bias, and a folder with
    queries.jsonl and qrels.tsv adds MRR@10 and recall@10. Exits 0 whatever it finds, and 2 if it could not be made.
    """
    sessions = without_read_only([Session(target) for target in Config(config).targets(targets)], targets)
    corpus = None
    if path:
        if path.exists() and not (path.is_file() or path.is_dir()):
            raise ConformanceError("the corpus is read twice, so give a file and not a pipe", Location(path))
        if outputs:
            outputs.require_apart(corpus_files(path))
        judgements = read_judgements(path) if path.is_dir() else None
        options = for_targets(corpus_options, [session.target for session in sessions])._replace(
            needs_ids=bool(judgements)
        )
        corpus = CorpusToSample(partial(read_corpus, path, options), judgements, sample, seed, options)
    with shared.progress_bar() as progress:
        result = run_audit(sessions, corpus, progress)
    outputs.write(result)
    terminal.print_report(new_console(), result)
    shared.finish(result)
