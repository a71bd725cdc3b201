"""Which tsvector a live table is searched by: the one that it stores, since that is what the application searches."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain, count
from typing import NamedTuple

from conformance import ConformanceError, CorpusOptions, Document, Record, Refusal, input_columns, some_of
from conformance.engines.postgres.columns import spellings
from conformance.engines.postgres.expressions import Expressions
from conformance.engines.postgres.sampling import DrawnRow, LiveTable, StoredVector
from conformance.engines.postgres.settings import FIELD, PostgresSettings
from conformance.engines.postgres.sql_lexer import literal, with_parameters
from conformance.engines.postgres.vector_expression import EMPTY, Expression
from conformance.languages import primary_language

_ROWS_TO_TELL_LANGUAGE = 200


class SearchedVector(NamedTuple):
    """`description` names it in the report."""

    sql: str
    description: str


class _Comparison(NamedTuple):
    """One stored tsvector beside the target's. `lacking` has each row in which it lacks lexemes, with those."""

    place: int
    lacking: list[tuple[DrawnRow, set[str]]]
    surplus: int


def searched_vectors(
    expressions: Expressions, table: LiveTable, options: CorpusOptions, rows: Sequence[DrawnRow]
) -> dict[str, SearchedVector]:
    """Gives a row's tsvector for each language of the drawn rows.

    A stored one may have more lexemes than the target makes, such as a title's, but it must have all of those.
    """
    by_tag: dict[str, list[DrawnRow]] = defaultdict(list)
    for row in rows:
        if tag := expressions.backend.target.served_as(options.lang or row.lang):
            by_tag[tag].append(row)
    named = _named(table, options.tsvector) if options.tsvector else []
    stored = {
        tag: _stored_vector(expressions, table, tag, tagged, places)
        for tag, tagged in by_tag.items()
        if (places := named or _candidates(table, tag, tagged, rows))
    }
    if stored and len(stored) == len(by_tag):
        return stored
    if (by_tag or not table.vectors) and any(
        settings.prepare_document for settings in expressions.backend.configured.values()
    ):
        raise ConformanceError(
            f"with `prepare_document`, the table {table.name} needs a tsvector column to be searched live; "
            "export it, and give it as CORPUS"
        )
    own = SearchedVector(_made_by_target(expressions, table, options), "the target's own, since the table stores none")
    return dict.fromkeys(by_tag or expressions.backend.configured, own) | stored


def vector_notes(vectors: Mapping[str, SearchedVector]) -> list[str]:
    tags: dict[str, list[str]] = defaultdict(list)
    for tag, vector in vectors.items():
        tags[vector.description].append(tag)
    return [f"The tsvector searched in {some_of(sorted(own), 5)} is {vector}." for vector, own in tags.items()]


def _named(table: LiveTable, name: str) -> list[int]:
    for spelling in (name, name.lower()):
        if places := [place for place, vector in enumerate(table.vectors) if vector.name == spelling]:
            return places
    found = some_of([f"`{vector.name}`" for vector in table.vectors], 8) or "none"
    raise ConformanceError(f"the table {table.name} has no tsvector `{name}` (found {found}), which --tsvector names")


def _candidates(table: LiveTable, tag: str, rows: Sequence[DrawnRow], every_row: Sequence[DrawnRow]) -> list[int]:
    """Gives the places of the vectors that the application may search in this language, whatever the target makes."""
    vectors = table.vectors
    indexed = {place for place in range(len(vectors)) if any(row.indexed[place] for row in rows)}
    places = [place for place, vector in enumerate(vectors) if vector.is_column or place in indexed]
    places = [p for p in places if not _is_named_for_other_language(vectors[p], vectors, tag)] or places
    filled = [p for p in places if any(row.lexemes[p] for row in rows)]
    # An empty vector may be waiting to be filled, unless the table shows that each has only its own language's rows.
    own = {row.lang for row in rows}
    others = [row for row in every_row if row.lang not in own and any(row.lexemes)]
    if filled and any(not any(row.lexemes[p] for p in filled) for row in others):
        places = filled
    places = [p for p in places if p in indexed] or places
    return [p for p in places if not vectors[p].is_of_other_text] or places


def _is_named_for_other_language(vector: StoredVector, vectors: Sequence[StoredVector], tag: str) -> bool:
    """Whether it is the `tsv_en` beside this language's `tsv_tr`."""
    name = vector.name.lower()
    codes = re.finditer(r"(?<![^_])[a-z]{2}(?![^_])", name)
    renamed = {name[: code.start()] + primary_language(tag) + name[code.end() :] for code in codes} - {name}
    return any(other.name.lower() in renamed for other in vectors)


def _stored_vector(
    expressions: Expressions, table: LiveTable, tag: str, rows: Sequence[DrawnRow], places: Sequence[int]
) -> SearchedVector:
    made = _target_lexemes(expressions, table, tag, rows)
    comparisons = sorted((_compared(place, made) for place in places), key=lambda one: (len(one.lacking), one.surplus))
    nearest = comparisons[0]
    vector = table.vectors[nearest.place]
    if nearest.lacking:
        raise ConformanceError(
            f"the stored tsvector {vector.sql[:200]} of {table.name} {_difference(nearest, tag, rows)}. If it is "
            "stale, rebuild it; if it is made another way, say how in `config` or `index_sql`; to try another "
            "analysis, export the rows as CORPUS"
            + "; if the application searches another tsvector, name it with --tsvector"
            * (len(table.vectors) > 1)
        )
    for other in comparisons:
        if other.lacking and not _is_made_for_other_language(expressions, table, other, tag):
            raise ConformanceError(
                f"the table {table.name} has several tsvectors that the application may search: `{vector.name}` is "
                f"as the target makes it, but `{table.vectors[other.place].name}` {_difference(other, tag, rows)}. "
                "Name the one that it searches with --tsvector"
            )
    if not vector.is_column:
        return SearchedVector(vector.sql, f"{vector.sql[:200]}, of the index {vector.name}")
    is_indexed = any(row.indexed[nearest.place] for row in rows)
    return SearchedVector(vector.sql, f"the {'indexed ' * is_indexed}column {vector.name}")


def _compared(place: int, made: Sequence[tuple[DrawnRow, set[str]]]) -> _Comparison:
    stored = [(row, lexemes, set(row.lexemes[place])) for row, lexemes in made]
    lacking = [(row, wanted - present) for row, wanted, present in stored if not wanted <= present]
    return _Comparison(place, lacking, sum(len(present - wanted) for _, wanted, present in stored))


def _difference(comparison: _Comparison, tag: str, rows: Sequence[DrawnRow]) -> str:
    row, lexemes = comparison.lacking[0]
    return (
        f"differs from the target's in {len(comparison.lacking):,} of {len(rows):,} rows drawn in {tag}: "
        f"row {row.id[:80]} lacks {some_of(sorted(lexemes), 3)[:200]}"
    )


def _is_made_for_other_language(expressions: Expressions, table: LiveTable, comparison: _Comparison, tag: str) -> bool:
    """Whether it analyses even this language's rows as the target does another's, as a vector for each language may."""
    rows = [row for row, _ in comparison.lacking[:_ROWS_TO_TELL_LANGUAGE]]
    made = (
        _target_lexemes(expressions, table, other, rows) for other in expressions.backend.configured if other != tag
    )
    return any(lexemes and not _compared(comparison.place, lexemes).lacking for lexemes in made)


def _target_lexemes(
    expressions: Expressions, table: LiveTable, tag: str, rows: Sequence[DrawnRow]
) -> list[tuple[DrawnRow, set[str]]]:
    """Leaves out the rows that the server will not analyse."""
    columns = expressions.backend.settings(tag).columns or (FIELD,)
    column = _text_column(table, columns) or columns[0]
    records = {}
    for number, row in enumerate(rows):
        document = expressions.backend.prepared(Document(row.text, tag))
        if isinstance(document, Refusal):
            raise ConformanceError(document.reason)
        records[number] = Record({column: document.text}, tag)
    vectors = expressions.vectors(records)
    made = zip(rows, map(vectors.__getitem__, records), strict=True)
    return [(row, set(vector.terms)) for row, vector in made if not isinstance(vector, Refusal)]


def _text_column(table: LiveTable, columns: Sequence[str]) -> str | None:
    """Gives the target's column from which the rows' text is read."""
    return next(iter(spellings(table.text, columns).values()), None)


def _sources(table: LiveTable, options: CorpusOptions, inputs: Sequence[str], tag: str) -> dict[str, str]:
    """Gives the SQL for each input's text, if rows are read whole."""
    return {
        name: " || chr(10) || ".join(f"coalesce({table.searched[column]}, '')" for column in columns)
        for name, columns in input_columns(table.searched, inputs, tag, options).items()
    }


def _vector_of_a_row(settings: PostgresSettings, table: LiveTable, options: CorpusOptions, tag: str) -> str:
    """Gives the target's index side, with the table's columns in the place of its texts."""
    _, sql = settings.vector_expression()
    lang = f"{literal(tag)}::text"
    if not settings.columns:
        return with_parameters(sql, [table.text, lang], inline=True)
    text_column = _text_column(table, settings.columns) or settings.columns[0]
    sources = _sources(table, options, settings.columns, tag) or {text_column: table.text}
    names = spellings(sql, settings.columns)
    expression = Expression(sql, names)
    read = [name for name in sources if name in map(names.get, expression.columns)]
    if not read:
        raise ConformanceError(f"`index_sql` reads no input that {table.name} fills: {some_of(list(sources))}")
    # $2 stays the language.
    places = {name: f"${number}" for name, number in zip(read, chain([1], count(3)), strict=False)}
    first, *others = (sources[name] for name in read)
    sql = expression.with_values({spelling: places.get(name, EMPTY) for spelling, name in names.items()})
    return with_parameters(sql, [first, lang, *others], inline=True)


def _made_by_target(expressions: Expressions, table: LiveTable, options: CorpusOptions) -> str:
    every = f"SELECT DISTINCT {table.lang} FROM {table.name}"
    by_language: dict[str, str] = {}
    for (written,) in [(options.lang,)] if options.lang else expressions.rows(expressions.first_language, every):
        if tag := expressions.backend.target.served_as(written or ""):
            by_language[written] = _vector_of_a_row(expressions.backend.settings(tag), table, options, tag)
    if len(set(by_language.values())) <= 1:
        return next(iter(by_language.values()), "NULL::tsvector")
    return f"CASE {table.lang} {' '.join(f'WHEN {literal(tag)} THEN {sql}' for tag, sql in by_language.items())} END"
