"""For `init`: a target for each pg_trgm index. Its expression is known, and the operator that searches it is not."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from conformance import PLAIN_WORD, ConformanceError, Draft, DraftTarget, Keys
from conformance.engines.postgres.sql_lexer import with_parameters
from conformance.engines.postgres.vector_expression import EMPTY, Expression
from conformance.languages import language_in

if TYPE_CHECKING:
    from conformance.engines.postgres.database import Database

_INDEXES = """
SELECT DISTINCT ON (t.oid, 3) t.oid::regclass::text, c.relname, pg_get_indexdef(i.indexrelid, k + 1, false),
    ARRAY(SELECT quote_ident(attname) FROM pg_attribute WHERE attrelid = t.oid AND attnum > 0 AND NOT attisdropped),
    (SELECT jsonb_object_agg(quote_ident(attname), pg_get_expr(adbin, adrelid))
        FROM pg_attribute JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
        WHERE attrelid = t.oid AND attgenerated <> '')
FROM pg_index i JOIN pg_class c ON c.oid = i.indexrelid JOIN pg_class t ON t.oid = i.indrelid,
    generate_series(0, i.indnkeyatts - 1) k, pg_opclass o
WHERE o.oid = i.indclass[k] AND o.opcname IN ('gin_trgm_ops', 'gist_trgm_ops')
    AND NOT t.relispartition AND t.relpersistence <> 't'
ORDER BY t.oid, 3, 2
"""
_ADVICE = (
    "Assumed. Your application's own condition: $1 is the document, $2 what the searcher typed,\n"
    "and $3 the same with %, _ and \\ escaped for LIKE. By similarity it would be: {similar}"
)


class TrigramIndex(NamedTuple):
    """`columns` are its table's, and `generated` has the expressions of those that have one."""

    table: str
    name: str
    sql: str
    columns: list[str]
    generated: dict[str, str] | None


def trigram_targets(database: "Database", draft: Draft) -> Iterator[DraftTarget]:
    for row in database.rows(_INDEXES):
        yield trigram_target(TrigramIndex(*row), partial(_finds_a_word, database), draft)


def trigram_target(found: TrigramIndex, is_sound: Callable[[str], bool], draft: Draft) -> DraftTarget:
    """`is_sound` tells whether a condition finds a word, and no other."""
    table, index, sql, columns, generated = found
    sources = {column: f"({made})" for column, made in (generated or {}).items()}
    expression = Expression(Expression(sql, columns).with_values(sources), columns)
    column = next(iter(expression.columns), "")
    name = re.sub(r"\W+", "_", index if table in index else f"{table}_{index}").strip("_")
    keys = Keys(note=f"From the trigram index {index} on {table}, for its column {column}.")
    stored = expression.with_values(dict.fromkeys(expression.columns, EMPTY) | {column: "$1"})
    calls = next(iter(expression.calls_around(column)), ())
    operator = "LIKE" if {"lower", "upper"} & set(calls) else "ILIKE"
    # What joins several columns is no part of the query, which gets only the functions around them.
    nested = "".join(f"{call}(" for call in calls) + "$1" + ")" * len(calls)
    for typed in (stored, nested) if len(expression.columns) == 1 else (nested, "$1"):
        asked = Expression(typed, {"$1"})
        condition = f"{stored} {operator} '%' || {asked.with_values({'$1': '$3'})} || '%'"
        if is_sound(condition):
            keys.values["match_sql"] = condition
            keys.comments["match_sql"] = _ADVICE.format(similar=f"{asked.with_values({'$1': '$2'})} <% {stored}")
            draft.warnings.append(f"{name}: `match_sql` is assumed; replace it with your application's own.")
            break
    else:
        keys.note = f"{keys.note}\n{sql}"
        keys.to_confirm["match_sql"] = "$1 ILIKE '%' || $3 || '%'"
        draft.warnings.append(f"{name}: {index} is not on plain text, so `check` needs your `match_sql`.")
    tag = language_in(column) or language_in(index)
    target = DraftTarget(name, keys, {tag: Keys()} if tag else {})
    if "match_sql" in keys.values:
        target.guessed["match_sql"] = ""
    draft.ask_to_confirm_languages(target)
    return target


def _finds_a_word(database: "Database", condition: str) -> bool:
    try:
        sql = with_parameters(condition, ["document", "word", "word"])
        probe = f"SELECT {sql} FROM (SELECT $1::text, $2::text) probe (document, word)"
        text = f"{PLAIN_WORD} korvat"
        return [database.rows(probe, [text, word])[0][0] for word in ("korvat", "sandig")] == [True, False]
    except (ConformanceError, ValueError):
        return False
