"""The options that name a search log and say how it is read and asked."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from conformance.corpus.log.reading import LogOptions, log_files

_COLUMNS = {
    "query-column": "The log's column or key of the query. Default: query, or a name such as Search term.",
    "count-column": "That of how often it was made. Default: count, or a name such as Searches.",
    "query-lang-column": "That of its language. Default: lang, language or locale.",
    "clicked-column": "That of the clicked document's id. Default: clicked.",
}
# In the order of `LogOptions`.
_OPTIONS = (*_COLUMNS, "query-parameter", "query-table")


def log_options(command: Callable[..., None]) -> Callable[..., None]:
    """Passes on `queries` and `log_options`. Put it below `output_options`, and no report can replace the log."""

    @wraps(command)
    def with_options(queries: Path | None, **options: Any) -> None:
        values = {option: options.pop(option.replace("-", "_")) for option in _OPTIONS}
        if not queries and (given := [option for option, value in values.items() if value is not None]):
            raise click.UsageError(f"--{given[0]} needs --queries")
        if queries and (outputs := options.get("outputs")):
            outputs.require_apart(log_files(queries))
        command(queries=queries, log_options=LogOptions(*values.values()), **options)

    click.option(
        "--query-table",
        type=click.IntRange(min=1),
        metavar="N",
        help="Which of the log's tables or sheets to read, if several have searches.",
    )(with_options)
    click.option(
        "--query-parameter",
        metavar="NAME",
        help="The URL parameter that holds the search in an access log, such as q or '/search?q'.",
    )(with_options)
    for option, text in reversed(_COLUMNS.items()):
        click.option(f"--{option}", metavar="NAME", help=text)(with_options)
    click.option(
        "--queries",
        type=click.Path(path_type=Path),
        metavar="LOG",
        help="A search log: CSV, TSV, .xlsx, JSON lines, an access log, a query a line, or a BEIR folder. "
        "The reports quote its searches.",
    )(with_options)
    return with_options


def match_option(command: Callable[..., None]) -> Callable[..., None]:
    """Passes on `match`. It goes with `log_options`."""

    @wraps(command)
    def with_option(**options: Any) -> None:
        if options["match"] and not options["queries"]:
            raise click.UsageError("--match needs --queries")
        command(**options)

    return click.option(
        "--match",
        type=click.Choice(["all", "any"]),
        help="Whether a logged search needs all its words or any. Default: any for questions, all for keywords.",
    )(with_option)
