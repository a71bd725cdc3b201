"""Which of a row's columns or keys hold a document's id, text and language."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from conformance.languages.tags import language_tag
from conformance.model.corpus import CorpusOptions
from conformance.model.errors import ConformanceError, some_of

NO_LANGUAGE = "name its column with --lang-column, or give one language for all with --lang"
_MOST_NAMED = 8


class Columns(NamedTuple):
    """Places in a header."""

    id: int | None
    text: int
    lang: int | None


def plain(name: str) -> str:
    return normalize("NFC", name).replace("\ufeff", "").strip().casefold()


@lru_cache(maxsize=1_000)
def row_language(written: str) -> str:
    if not written.strip():
        raise ConformanceError("the document has no language; fill it in, or give one language for all with --lang")
    try:
        return language_tag(written)
    except ConformanceError:
        raise ConformanceError(
            f"the language `{written.strip()[:40]}` is not a tag such as tr or pt-BR; mend it, or {NO_LANGUAGE}"
        ) from None


def find_columns(header: Sequence[str], options: CorpusOptions) -> Columns:
    texts = options.names()[1]
    if (text := _place(header, texts)) is None:
        found = found_columns(header)
        raise ConformanceError(
            f"no column `{texts[0]}` ({found}); name the text's column with --text-column, or see --column"
        )
    name, lang = find_id_and_language(header, options)
    return Columns(name, text, lang)


def quoted_names(names: Iterable[str]) -> str:
    return some_of([f"`{name[:60]}`" for name in dict.fromkeys(names)], _MOST_NAMED)


def found_columns(header: Sequence[str]) -> str:
    return "found " + (", ".join(f"`{cell.strip()[:40]}`" for cell in header[:20] if cell.strip()) or "none")


def find_id_and_language(header: Sequence[str], options: CorpusOptions) -> tuple[int | None, int | None]:
    ids, _, langs = options.names()
    name, lang, found = _place(header, ids), None if options.lang else _place(header, langs), found_columns(header)
    if lang is None and not options.lang:
        raise ConformanceError(f"no column `{langs[0]}` ({found}) gives the language; {NO_LANGUAGE}")
    if name is None and options.id_column:
        raise ConformanceError(f"no column `{ids[0]}` ({found}), which --id-column names")
    if name is None and options.needs_ids:
        raise ConformanceError(
            f"no column `id` ({found}), and clicks, judgements or hits name documents by id; "
            "name the id's column with --id-column"
        )
    return name, lang


def _place(header: Sequence[str], names: Sequence[str]) -> int | None:
    for name in names:
        places = [at for at, cell in enumerate(header) if plain(cell) == plain(name)]
        if len(places) > 1:
            raise ConformanceError(f"{len(places)} columns are called `{name}`; rename all but one")
        if places:
            return places[0]
    return None
