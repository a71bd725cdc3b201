"""The options of the commands that read a corpus."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from conformance.model.corpus import CorpusOptions
from conformance.model.languages import language_tag

_HELP = {
    "id-column": "The column or key of a document's id. Default: _id or id.",
    "text-column": "The column or key of its text. Default: text, contents, content or body.",
    "lang-column": "The column or key of its language. Default: lang, language or locale.",
}


def corpus_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the options that say how a corpus is read, and passes them on as `corpus_options`."""

    @wraps(command)
    def with_options(lang: str | None, **options: Any) -> None:
        name, text, language = (options.pop(option.replace("-", "_")) for option in _HELP)
        if lang is not None and language:
            raise click.UsageError("give --lang or --lang-column, not both")
        reading = CorpusOptions(name, text, language, None if lang is None else language_tag(lang))
        command(corpus_options=reading, **options)

    click.option("--lang", metavar="TAG", help="One language for all documents.")(with_options)
    for option, text in reversed(_HELP.items()):
        click.option(f"--{option}", metavar="NAME", help=text)(with_options)
    return with_options
