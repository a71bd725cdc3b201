"""Decides which columns go to which inputs. A file's rows and a live table's follow the same rules."""

from collections.abc import Collection, Iterable, Sequence

from conformance.corpus.columns import plain, quoted_names
from conformance.corpus.records import is_like_a_body, namesakes, spellings, text_column, with_language_mark
from conformance.languages import primary_language
from conformance.model.corpus import CorpusOptions
from conformance.model.errors import ConformanceError

# The inputs of each column.
_Routes = dict[str, list[str]]


def asked_routes(columns: Collection[str], inputs: Collection[str], lang: str, options: CorpusOptions) -> _Routes:
    """Gives the routes of `--column`. One is empty if its input is another target's, or another language's."""
    routes: _Routes = {}
    for source, destination in options.columns:
        names = [name for name in inputs if plain(name) in spellings(destination, lang)]
        for column in columns:
            if plain(column) in spellings(source, lang):
                routes[column] = list(dict.fromkeys([*routes.get(column, ()), *names[:1]]))
    return routes


def with_namesakes(asked: _Routes, columns: Iterable[str], inputs: Iterable[str], lang: str, listed: str) -> _Routes:
    """Gives each input that is still free the column of its name. `listed` is the tag that inputs are named by."""
    routes = dict(asked)
    unmapped = {plain(column): column for column in columns if column not in asked}
    for name in free_inputs(inputs, asked):
        alike = namesakes(with_language_mark(name, listed))
        spelt = [plain(name), *(spelling for other in alike for spelling in spellings(other, lang))]
        if column := next(filter(None, map(unmapped.get, spelt)), None):
            routes.setdefault(column, []).append(name)
    return routes


def free_inputs(inputs: Iterable[str], routes: _Routes) -> list[str]:
    taken = {name for names in routes.values() for name in names}
    return [name for name in inputs if name not in taken]


def input_for_text(column: str, main: str, free: Sequence[str]) -> str:
    """Chooses one of the `free` inputs for a text column that is named like none. Raises if the choice is open."""
    if main in free:
        return main
    suited = list(filter(is_like_a_body, free)) if len(free) > 1 else free
    if len(suited) != 1:
        raise ConformanceError(
            f"the column `{column}` may be meant for any of {quoted_names(free)}; "
            f"say which, as in --column {column}={free[0]}"
        )
    return suited[0]


def input_columns(
    header: Iterable[str], inputs: Sequence[str], lang: str, options: CorpusOptions
) -> dict[str, list[str]]:
    """Gives the columns of a live table that go to each input in a language. An input that gets none is left out."""
    columns = list(header)
    text = text_column(columns, options)
    routes = {column: names for column, names in asked_routes(columns, inputs, lang, options).items() if names}
    if not (text and len(inputs) == 1):  # A single input gets the text column, whatever its name.
        for listed in (lang, primary_language(lang)):
            routes = with_namesakes(routes, columns, inputs, lang, listed)
    free = free_inputs(inputs, routes)
    if text and free and text not in routes:
        routes[text] = [input_for_text(text, inputs[0], free)]
    sources = {name: [column for column in columns if name in routes.get(column, ())] for name in inputs}
    return {name: found for name, found in sources.items() if found}
