from functools import partial
from pathlib import Path
from typing import Literal

import click

from conformance.cli import shared
from conformance.cli.log_options import log_options, match_option
from conformance.cli.site_options import Site, site_options
from conformance.config.configuration import Config
from conformance.corpus.documents import corpus_files
from conformance.corpus.log.reading import LogOptions, read_search_log
from conformance.measure.coverage import DEFAULT_SAMPLE, READ_ONLY_SAMPLE
from conformance.model.corpus import CorpusOptions
from conformance.reference import library_versions
from conformance.reporters import terminal
from conformance.reporters.text import visible
from conformance.reporters.writers.terminal import new_console


@click.command("measure")
@click.argument("corpus", required=False, type=click.Path(path_type=Path))
@click.option("--index", metavar="NAME", help="Use this live index instead, over a target's connection.")
@click.option("--table", metavar="NAME", help="Use this live table, view or collection instead.")
@click.option(
    "--tsvector", metavar="NAME", help="The column or index that the application searches, if --table has several."
)
@site_options
@click.option(
    "--rate", type=click.FloatRange(min=0, min_open=True), metavar="N", help="If read-only: searches a second."
)
@click.option("--max-searches", type=click.IntRange(min=1), metavar="N", help="If read-only: searches in all.")
@shared.corpus_options
@shared.config_option
@shared.target_option
@click.option(
    "--sample",
    type=click.IntRange(min=1),
    metavar="N",
    help=f"Words to ask for each language and retyping. Default: {DEFAULT_SAMPLE}, or {READ_ONLY_SAMPLE} if read-only.",
)
@click.option("--seed", type=click.IntRange(0, 2**31 - 1), default=0, metavar="N", help="Draw another sample.")
@click.option(
    "--max-loss",
    callback=shared.share,
    metavar="SHARE",
    help="Exit 1 if a retyping, or the log, loses more, such as 5%.",
)
@click.option("--out", type=shared.FILE, help="Write the commonest lost words or searches to this case file.")
@match_option
@shared.output_options
@log_options
def command(
    corpus: Path | None,
    index: str | None,
    table: str | None,
    tsvector: str | None,
    site: Site | None,
    rate: float | None,
    max_searches: int | None,
    corpus_options: CorpusOptions,
    config: Path,
    targets: tuple[str, ...],
    sample: int | None,
    seed: int,
    max_loss: float | None,
    out: Path | None,
    match: Literal["all", "any"] | None,
    outputs: shared.Outputs,
    queries: Path | None,
    log_options: LogOptions,
) -> None:
    """Measure recall loss on your own documents, by retyping their words as people do.

    With --queries, run your logged searches on all the documents instead, and say which are lost to analysis.

    CORPUS is a JSON-lines, CSV or TSV file, gzipped or not, or a folder of text files. The reports quote its words.
    A target that can only search is asked as it is deployed, and CORPUS is an export of its documents. --site does the
    same through a web site's own search box, and needs no CORPUS and no configuration.

    Exits 0 once it has measured, 1 if a loss is over --max-loss, and 2 if a target measured nothing, if almost no
    search is about the documents, or if too little was measured for --max-loss to pass.
    """
    from conformance.corpus.clicks import for_clicks
    from conformance.corpus.logged_searches import log_mode
    from conformance.measure.rows import Method
    from conformance.measure.run import Measurement
    from conformance.measure.sources import ONE_SOURCE, Origin, Source, file_source, live_source

    given = [source for source in (corpus, index, table, site) if source]
    if len(given) > 1 or not (given or config.exists()):
        raise click.UsageError(ONE_SOURCE)
    if queries and sample:
        raise click.UsageError("--sample does not go with --queries, which asks every search")
    if tsvector and not (table and queries):
        raise click.UsageError("--tsvector needs --table and --queries")
    if corpus and outputs:
        outputs.require_apart(corpus_files(corpus))
    kind, name = ("index", index) if index else ("table", table or "")
    configuration = site.configuration(rate, max_searches, is_gated=max_loss is not None) if site else Config(config)
    method = Method(sample, seed, max_loss, rate, max_searches)
    origin: Origin = "corpus" if corpus else "live" if name else "listed"
    measurement: Measurement
    with shared.progress_bar() as progress:
        if queries:
            # Only the reference analyzers can tell a lost search from an absent one, and the imports need them too.
            library_versions()
            from conformance.measure.search_sources import corpus_opener, listed_opener, live_opener
            from conformance.measure.searches import SearchMeasurement

            measurement = SearchMeasurement(configuration, targets, method, origin, out)
            log = read_search_log(queries, log_options)
            options = measurement.options_for(for_clicks(corpus_options, log))._replace(tsvector=tsvector)
            if corpus:
                opener = corpus_opener(corpus, options)
            else:
                opener = live_opener(kind, name, options, seed) if name else listed_opener(options.lang)
            result = measurement.run_log(log, match or log_mode(log, queries.is_dir()), opener, progress)
        else:
            measurement = Measurement(configuration, targets, method, origin, out)
            options = measurement.options_for(corpus_options)
            source: Source | None = None
            if corpus:
                source = file_source(corpus, options, progress and partial(progress, "reading"))
            elif name:
                source = live_source(kind, name, measurement.sessions, options, seed)
            result = measurement.run(source, progress, options.lang)
    outputs.write(result)
    terminal.print_report(new_console(), result)
    if measurement.written or (out and result.exit_code != 2):
        nothing = "No case shows a lost search" if queries else "No word was lost"
        click.echo(visible(measurement.written or f"{nothing}, so {out} was not written."))
    shared.finish(result)
