"""Reads a row with all its columns, for targets that have several inputs."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from conformance.corpus.columns import Columns, find_columns, found_columns, plain
from conformance.languages import primary_language
from conformance.model.corpus import LANGUAGE_MARK, USUAL_TEXT_COLUMNS, CorpusDocument, CorpusOptions
from conformance.model.errors import ConformanceError
from conformance.model.records import leaves

# Of a column that no input wants, this is enough to tell whether it holds text.
_KEPT_OF_OTHERS = 80
_LANGUAGE_ENDING = re.compile(rf"[._-]{re.escape(LANGUAGE_MARK)}$")


def flattened(members: Mapping[str, Any]) -> dict[str, str]:
    """Gives each value of a JSON object as a text, under its dotted path. A list's items are a line each."""
    columns: dict[str, str] = {}
    for path, value in leaves(members):
        if text := _as_text(value):
            columns[path] = f"{columns[path]}\n{text}" if columns.get(path) else text
        else:
            columns.setdefault(path, "")
    return columns


def _as_text(value: object) -> str:
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value) if type(value) in {int, float} else ""


def with_columns(name: str, columns: Mapping[str, str], lang: str, options: CorpusOptions) -> CorpusDocument:
    """Makes a document whose text is that of all the columns that some target may search."""
    wanted = wanted_columns(tuple(columns), lang, options)
    kept = {column: text if column in wanted else text[:_KEPT_OF_OTHERS] for column, text in columns.items()}
    return CorpusDocument(name, "\n".join(filter(None, map(columns.get, wanted))), lang, tuple(kept.items()))


@lru_cache(maxsize=1_000)
def wanted_columns(columns: tuple[str, ...], lang: str, options: CorpusOptions) -> tuple[str, ...]:
    """Gives those of a row's columns that some target may search."""
    names = {spelling for name in wanted_names(options) for spelling in spellings(name, lang)}
    text = text_column(columns, options)
    return tuple(column for column in columns if column == text or plain(column) in names)


def wanted_names(options: CorpusOptions) -> list[str]:
    """Gives what the columns for the inputs may be called. A name may hold `{lang}`."""
    return [*(column for column, _ in options.columns), *(name for of in options.inputs for name in namesakes(of))]


def namesakes(input_name: str) -> list[str]:
    """Gives the columns that go to an input unasked, the likeliest first: `name.{lang}` also takes `name`."""
    return list(dict.fromkeys([input_name, _LANGUAGE_ENDING.sub("", input_name)]))


def spellings(name: str, lang: str) -> list[str]:
    """Fills in `{lang}`, in the form in which names are compared."""
    tags = (lang, lang.replace("-", "_"), primary_language(lang))
    return list(dict.fromkeys(plain(name.replace(LANGUAGE_MARK, tag)) for tag in tags))


def with_language_mark(input_name: str, tag: str) -> str:
    """Turns `name.de` into `name.{lang}`."""
    return re.sub(rf"(?<![^\W_]){re.escape(tag)}(?![^\W_])", LANGUAGE_MARK, input_name)


def in_any_language(name: str) -> re.Pattern[str]:
    """Matches a column's `plain` name."""
    return re.compile("[a-z]{2,3}(?:[-_][a-z0-9]+)*".join(map(re.escape, plain(name).split(LANGUAGE_MARK))))


def text_column(columns: Collection[str], options: CorpusOptions) -> str | None:
    """Finds the usual text column."""
    return next((column for name in options.names()[1] for column in columns if plain(column) == plain(name)), None)


def is_like_a_body(input_name: str) -> bool:
    """Tells whether an input is named as the one for a document's running text."""
    return not {*USUAL_TEXT_COLUMNS, "description"}.isdisjoint(re.split(r"[._-]", plain(input_name)))


def requiring_columns(documents: Iterable[CorpusDocument], options: CorpusOptions) -> Iterator[CorpusDocument]:
    """Yields the documents, and then raises unless some had the columns that are needed. Any row may lack a key."""
    seen: dict[str, str] = {}
    for document in documents:
        seen.update(document.columns)
        yield document
    if seen:
        require_columns(list(seen), options)


def require_columns(header: list[str], options: CorpusOptions) -> None:
    def is_there(name: str) -> bool:
        return any(map(in_any_language(name).fullmatch, map(plain, header)))

    found = found_columns(header)
    if missing := next((column for column, _ in options.columns if not is_there(column)), None):
        raise ConformanceError(f"no column `{missing}` ({found}), which --column names")
    if text_column(header, options):
        return
    if options.text_column:
        raise ConformanceError(f"no column `{options.text_column}` ({found}), which --text-column names")
    if not any(map(is_there, wanted_names(options))):
        raise ConformanceError(
            f"no column is called `text` or like an input ({found}); "
            f"say where each goes, as in --column COLUMN={options.inputs[0]}"
        )


def table_columns(header: list[str], options: CorpusOptions) -> tuple[Columns, list[str]]:
    """Gives the places of a live table's id, text and language, and the columns to read for the options' `inputs`."""
    searched = _searched_columns(header, options) if options.inputs else []
    return find_columns(header, options._replace(text_column=searched[0]) if searched else options), searched


def _searched_columns(header: list[str], options: CorpusOptions) -> list[str]:
    """Gives the columns of a live table that may go to an input, the text column first. Raises if one is missing."""
    require_columns(header, options)
    patterns = list(map(in_any_language, wanted_names(options)))
    others = [column for column in header if any(pattern.fullmatch(plain(column)) for pattern in patterns)]
    return list(dict.fromkeys(filter(None, [text_column(header, options), *others])))
