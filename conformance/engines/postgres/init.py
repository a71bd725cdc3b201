"""Targets for a PostgreSQL database's tsvectors and trigram indexes. The query side is not in its catalog."""

import re
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import TYPE_CHECKING, Any, NamedTuple

from conformance import ConformanceError, Draft, DraftTarget, Keys
from conformance.engines.postgres.columns import column_name
from conformance.engines.postgres.sql_lexer import literal, with_parameters
from conformance.engines.postgres.trigram_indexes import trigram_targets
from conformance.engines.postgres.vector_expression import EMPTY, Expression
from conformance.languages import ALL, language_in

if TYPE_CHECKING:
    from conformance.engines.postgres.database import Database

_VECTORS = """
WITH vectors AS (
    SELECT a.attrelid AS owner, a.attname AS name,
        CASE WHEN a.attgenerated <> '' THEN pg_get_expr(d.adbin, d.adrelid) END AS expression
    FROM pg_attribute a LEFT JOIN pg_attrdef d ON (d.adrelid, d.adnum) = (a.attrelid, a.attnum)
    WHERE a.atttypid = 'tsvector'::regtype AND NOT a.attisdropped
    UNION ALL
    SELECT i.indrelid, c.relname, pg_get_indexdef(i.indexrelid, k + 1, false)
    FROM pg_index i JOIN pg_class c ON c.oid = i.indexrelid, generate_series(0, i.indnkeyatts - 1) k, pg_opclass o
    WHERE i.indkey[k] = 0 AND o.oid = i.indclass[k] AND o.opcintype = 'tsvector'::regtype
)
SELECT t.oid::regclass::text, v.name, v.expression,
    (SELECT jsonb_object_agg(quote_ident(attname), format_type(atttypid, NULL))
        FROM pg_attribute WHERE attrelid = t.oid AND attnum > 0 AND NOT attisdropped),
    ARRAY(SELECT pg_get_triggerdef(oid) FROM pg_trigger WHERE tgrelid = t.oid AND NOT tgisinternal ORDER BY tgname),
    t.relkind = 'm'
FROM vectors v JOIN pg_class t ON t.oid = v.owner
WHERE t.relkind IN ('r', 'p', 'm') AND NOT t.relispartition AND t.relpersistence <> 't'
ORDER BY 1, 2
"""
TEXT_TYPES = {"text", "character varying", "character", "citext"}
LANGUAGE_COLUMN = re.compile(r'"?(lang|language|locale)(_?(code|tag))?"?', re.IGNORECASE)
_QUERY_ADVICE = "Your application's own query, with $1 for what the searcher typed."
COPIED_SQL = (
    "These targets test a copy of your SQL, so a change in the application's query will not be seen. "
    "To test the application's own search function, use the `retriever` backend (docs/retriever.md)."
)
_PLACEHOLDERS = {"index_sql": "to_tsvector('CONFIG', $1)", "query_sql": "websearch_to_tsquery('CONFIG', $1)"}


class Vector(NamedTuple):
    """A tsvector column or index. `columns` are its table's, with their types."""

    table: str
    name: str
    expression: str | None
    columns: dict[str, str]
    triggers: list[str]
    is_in_a_view: bool

    @property
    def target_name(self) -> str:
        return re.sub(r"\W+", "_", self.name if self.table in self.name else f"{self.table}_{self.name}").strip("_")


def vectors_in(database: "Database") -> list[Vector]:
    return [Vector(*row) for row in database.rows(_VECTORS)]


def sides_of(vector: Vector, database: "Database") -> dict[str, str]:
    """As `sides_in`, where the server confirms that each column's text is indexed."""
    sides = sides_in(vector)
    return sides if all(_takes_text(database, sql) for sql in sides.values()) else {}


def sides_in(vector: Vector) -> dict[str, str]:
    """For each text column, the expression with `$1` in its place. Empty if it depends on more than those texts."""
    expression = Expression(vector.expression or "", vector.columns)
    others = {column: "$2" if LANGUAGE_COLUMN.fullmatch(column) else EMPTY for column in expression.columns}
    sides = {column: expression.with_values(others | {column: "$1"}) for column in others if others[column] == EMPTY}
    is_text = all(vector.columns[column] in TEXT_TYPES for column in others)
    return sides if is_text else {}


def discover_live(sources: Sequence[str]) -> Draft:
    from conformance.engines.postgres.database import Database

    draft = Draft()
    for number, dsn in enumerate(sources, start=1):
        written = draft.dsn(dsn, "DATABASE_URL" if number == 1 else f"DATABASE_URL_{number}")
        with closing(Database(dsn)) as database:
            database.begin()
            vectors = vectors_in(database)
            targets = [target for vector in vectors for target in _targets(vector, database, draft)]
            targets += trigram_targets(database, draft)
        for target in targets or [_unknown("search", "the database has no tsvector and no trigram index", draft)]:
            target.keys.values = {"backend": "postgres", "dsn": written, **target.keys.values}
            draft.targets.append(target)
    draft.warnings.append(COPIED_SQL)
    return draft


def _targets(vector: Vector, database: "Database", draft: Draft) -> Iterator[DraftTarget]:
    name = vector.target_name
    if vector.expression is None:
        filler = "a trigger may fill it" if vector.triggers else "the application or a view fills it"
        why = f"{vector.table}.{vector.name} is not a generated column, and {filler}"
        yield _unknown(name, why, draft, vector.triggers)
        return
    if not (sides := sides_of(vector, database)):
        why = f"the expression of {vector.name} depends on more than the text that it indexes"
        yield _unknown(name, why, draft, [vector.expression])
        return
    yield target_of(vector, sides, draft)


def target_of(vector: Vector, sides: dict[str, str], draft: Draft) -> DraftTarget:
    name, expression = vector.target_name, Expression(vector.expression or "", vector.columns)
    tags = {column: _languages(vector, expression, column) for column in sides}
    # A column that names no language is written in all of them.
    by_language = {
        tag: [column for column in sides if tag in tags[column] or not tags[column]]
        for tag in dict.fromkeys(tag for column in sides for tag in tags[column])
    }
    target = _target(name, vector, expression, list(sides), draft)
    if any(len(columns) < len(sides) for columns in by_language.values()):
        for key in ("columns", "index_sql"):
            del target.keys.values[key]
        for tag, columns in by_language.items():
            target.languages[tag].values |= _index_side(expression, columns)
    return target


def _index_side(expression: Expression, columns: Sequence[str]) -> dict[str, Any]:
    """Gives the keys for a vector in which only these columns have text."""
    values = {column: "$2" if LANGUAGE_COLUMN.fullmatch(column) else EMPTY for column in expression.columns}
    if len(columns) == 1:
        return {"index_sql": expression.with_values(values | {columns[0]: "$1"})}
    sql = expression.with_values(values | {column: column for column in columns})
    return {"columns": [*map(column_name, columns)], "index_sql": sql}


def _languages(vector: Vector, expression: Expression, column: str) -> list[str]:
    if tag := language_in(column) or language_in(vector.name):
        return [tag]
    return list(dict.fromkeys(filter(None, map(language_in, expression.configs_of(column)))))


def _target(name: str, vector: Vector, expression: Expression, columns: Sequence[str], draft: Draft) -> DraftTarget:
    configs = list(dict.fromkeys(config for column in columns for config in expression.configs_of(column)))
    index_side = _index_side(expression, columns)
    takes_language = "$2" in index_side["index_sql"]
    guessed: dict[str, str] = {}
    noun = "column" if len(columns) == 1 else "columns"
    keys = Keys(note=f"From {vector.name} on {vector.table}, for its {noun} {', '.join(columns)}.")
    keys.comments["query_sql"] = _QUERY_ADVICE
    if not configs or takes_language:
        keys.values |= index_side
        keys.to_confirm["query_sql"] = _PLACEHOLDERS["query_sql"]
        draft.warnings.append(f"{name}: the catalog does not show the query; `check` needs your `query_sql`.")
    elif len(columns) == 1 and expression.plain_config(columns[0]):
        keys.values["config"] = configs[0]
        keys.to_confirm["query_sql"] = f"websearch_to_tsquery({literal(configs[0])}, $1)"
        draft.warnings.append(f"{name}: the query is assumed to be plainto_tsquery; give yours as `query_sql`.")
    elif len({frozenset(expression.configs_of(column)) for column in columns}) > 1:
        # One tsquery meets the whole vector, so a column of another configuration must not get a query of its own.
        configs.sort(key=lambda config: not language_in(config))  # A language's is likelier than `simple`.
        queries = [f"plainto_tsquery({literal(config)}, $1)" for config in configs]
        keys.values |= {**index_side, "query_sql": queries[0]}
        keys.comments["query_sql"] = f"Assumed. {_QUERY_ADVICE}\nTo ask in every configuration: {' || '.join(queries)}"
        draft.warnings.append(
            f"{name}: {vector.name} mixes the configurations {', '.join(configs)}, and one query searches them all. "
            f"`query_sql` is assumed to use {configs[0]}; replace it with your application's own."
        )
    else:
        keys.values |= {**index_side, "query_sql": f"plainto_tsquery({literal(configs[0])}, $1)"}
        keys.comments["query_sql"] = f"Assumed, and without what the index side does to the text. {_QUERY_ADVICE}"
        draft.warnings.append(f"{name}: `query_sql` is assumed; replace it with your application's own.")
    if "query_sql" in keys.values:
        guessed["query_sql"] = ""
    if any(len(expression.calls_around(column)) > 1 for column in columns):
        keys.to_confirm |= {"parity": "index-expands", "reason": "the index analyses the text in several ways"}
    if takes_language:
        draft.warnings.append(f"{name}: $2 stands for the row's language, as a tag such as de; confirm that it is one.")
    tags = (tag for column in columns for tag in _languages(vector, expression, column))
    target = DraftTarget(name, keys, {tag: Keys() for tag in tags}, guessed)
    draft.ask_to_confirm_languages(target)
    return target


def _unknown(name: str, why: str, draft: Draft, evidence: Sequence[str] = ()) -> DraftTarget:
    """A target that `check` refuses until it is filled in: a guess could pass where the real search fails."""
    draft.warnings.append(f"{name}: {why}, so nothing is guessed; `check` needs your `index_sql` and `query_sql`.")
    keys = Keys(
        note="\n".join(evidence),
        comments={"index_sql": "What is stored, with $1 for the text.", "query_sql": _QUERY_ADVICE},
        to_confirm=dict(_PLACEHOLDERS),
    )
    return DraftTarget(name, keys, {ALL: Keys()})


def _takes_text(database: "Database", sql: str) -> bool:
    """Whether `$1` is text that gets indexed, and not a switch between ways to index other text."""
    probe = f"SELECT {with_parameters(sql, ['word', 'tag'])}::text FROM (SELECT $1::text, $2::text) probe (word, tag)"
    try:
        return len({database.rows(probe, [word, "en"])[0] for word in ("korvat", "sandig")}) == 2
    except ConformanceError:
        return False
