"""Remedies for PostgreSQL: the user's own expressions, with functions of the recommended profile in and beside them."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import Any

from conformance.backends.postgres.backend import FIELD
from conformance.backends.postgres.recommended import STEPS, step_sql
from conformance.backends.postgres.settings import PostgresSettings
from conformance.backends.postgres.sql_text import literal, statements, tokens
from conformance.fix.origin import Origin
from conformance.fix.remedy import Changes, Proposal, Remedy, Workshop, chosen, chosen_for, declare_expansion
from conformance.model.profiles import WordLists
from conformance.model.trials import Mode

_NEW_TERMS = "exact-and-folded"
# Each remedy's step and its call, in the order in which they apply.
_SPELLING = {
    "invisible-characters": ("invisible", "search_visible({})"),
    "normal-form": ("normal-form", "search_normal_form({})"),
    "casing": ("casing", "search_lower({}, $2)"),
    "marks": ("marks", "search_unmarked({})"),
}
_QUERY_KEYS: dict[Mode, str] = {"all": "query_sql", "phrase": "phrase_sql", "prefix": "prefix_sql"}
_CONFIG = re.compile(r"to_tsvector\s*\(\s*('[^']+')", re.IGNORECASE)
_PARSER = re.compile(r"\b(?:plainto|phraseto|websearch_to|to)_tsquery(?=\s*\()", re.IGNORECASE)
# What marks a query as written in a parser's own syntax. A plain search beside it would undo its NOT and its quotes.
_SYNTAX = {"websearch_to_tsquery": r'(^|\s)["-]\S|\sor\s', "to_tsquery": "[!|&<:]"}
_STOP_WORDS = """\
-- A text without the stop words of your own configuration, so that the added lexemes leave them out too.
CREATE OR REPLACE FUNCTION search_without_stop_words(config regconfig, body text) RETURNS text
LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
RETURN array_to_string(ARRAY(
    SELECT word FROM unnest(string_to_array(body, ' ')) word
    WHERE word !~ '^[[:alpha:]]{1,20}[.,;:!?]?$' OR length(to_tsvector(config, word)) > 0), ' ');
"""


class PostgresWorkshop(Workshop):
    def __init__(self, origin: Origin, words: WordLists, compounding: Collection[str]) -> None:
        super().__init__(origin, words, compounding)
        self.rounds = [
            [Remedy("same-preparation"), Remedy("same-analysis")],
            [Remedy(name) for name in _SPELLING if name != "casing"],
            [Remedy(_NEW_TERMS, replaces=_SPELLING)],
            [Remedy("casing")],  # Late, since Turkish casing alone would part IBM from ibm.
            [Remedy("compounds", compounding, needs=[_NEW_TERMS])],
        ]

    def apply(self, proposal: Proposal, changes: Changes, folder: Path | None) -> None:
        queries: dict[str, list[str]] = {}
        for tag, keys in proposal.keys.items():
            sql = self._expressions(tag, keys)
            # The recommended functions are in use already, and the written ones would overwrite them.
            remedies = set() if "search_vector" in sql["index_sql"] else chosen(changes, {tag})
            if remedies - {"same-preparation"}:
                sql = _mended(sql, remedies)
                keys.pop("config", None)
                keys |= sql
            if remedies & {*_SPELLING, _NEW_TERMS}:
                keys["setup"] = [*keys.get("setup", ()), "search.sql"]
            if _NEW_TERMS in remedies:
                declare_expansion(keys, [FIELD], [FIELD])
            queries.setdefault(_statements(sql), []).append(tag)
        head = "-- $1 is the text or the query, and $2 its language's tag. The names of the table are examples.\n"
        written = head + "".join(f"\n-- For {', '.join(tags)}:\n{text}" for text, tags in queries.items())
        proposal.files["query.sql"] = proposal.abridged["query.sql"] = written
        if any("search.sql" in keys.get("setup", ()) for keys in proposal.keys.values()):
            proposal.files["search.sql"] = functions = self._functions(changes)
            names = re.findall(r"^CREATE OR REPLACE FUNCTION (\w+)", functions, re.MULTILINE)
            proposal.abridged["search.sql"] = "".join(f"CREATE OR REPLACE FUNCTION {name} …\n" for name in names)
            proposal.notes.append("Run search.sql once, then use the expressions of query.sql.")

    def _expressions(self, tag: str, keys: dict[str, Any]) -> dict[str, str]:
        """Every side as SQL. It keeps its `${NAME}`, unless one stands for a whole expression."""
        settings: PostgresSettings = self.origin.backend.settings(tag)
        sql = {"index_sql": settings.index_expression()[1]}
        for mode, key in _QUERY_KEYS.items():
            if settings.config or getattr(settings, key):
                sql[key] = settings.query_expression(mode)[1]
        if settings.config:
            sql = {key: text.replace(literal(settings.config), literal(keys["config"])) for key, text in sql.items()}
        sql["rank_sql"] = settings.rank_sql
        return {key: _bare(keys[key] if "$1" in keys.get(key, "") else text) for key, text in sql.items()}

    def _functions(self, changes: Changes) -> str:
        remedies = {change.remedy for change in changes}
        tags = chosen_for(changes, "compounds")
        steps = STEPS if _NEW_TERMS in remedies else [step for name, (step, _) in _SPELLING.items() if name in remedies]
        parts = [step_sql(step, tags, self.own_words(tags)) for step in steps]
        head = (
            "-- For PostgreSQL 14 or later and a UTF8 database. After any change, compute the stored vectors again.\n"
        )
        return "\n".join([head, *parts, *([_STOP_WORDS] if _NEW_TERMS in remedies else [])])


def _mended(sql: dict[str, str], remedies: set[str]) -> dict[str, str]:
    sides = {key: text for key, text in sql.items() if key != "rank_sql"}
    if "same-analysis" in remedies:
        sides = {key: _like_the_index_side(sql["index_sql"], text) for key, text in sides.items()}
    text = "$1"
    for name, (_, call) in _SPELLING.items():
        text = call.format(text) if name in remedies else text
    sides = {key: _with(side, {"$1": text}) for key, side in sides.items()}
    if _NEW_TERMS not in remedies:
        return sides | {"rank_sql": sql["rank_sql"]}
    config = _CONFIG.search(sql["index_sql"])
    words = f"search_without_stop_words({config[1]}, $1)" if config and config[1] != "'simple'" else "$1"
    # The placeholder leaves a gap, so that no phrase runs on from the user's lexemes into the added ones.
    both = f"({sides['index_sql']}) || '~:9'::tsvector || search_vector({words}, $2)"
    mended = {"index_sql": f"ts_delete({both}, '~')"}
    for mode, key in _QUERY_KEYS.items():
        if key in sides:
            mode_of_key = _mode_of(sides[key]) if mode == "all" else mode
            added = f"search_query({words}, $2{'' if mode_of_key == 'all' else f', {literal(mode_of_key)}'})"
            parser = _PARSER.search(sides[key])
            if mode_of_key == "all" and parser and (syntax := _SYNTAX.get(parser[0].lower())):
                added = f"CASE WHEN $1 ~* {literal(syntax)} THEN ''::tsquery ELSE {added} END"
            mended[key] = f"({sides[key]}) || {added}"
    exact_first = "ts_rank($1, search_query($3, $4, 'rank'))"
    is_default = sql["rank_sql"] == PostgresSettings(dsn="", config="simple").rank_sql
    return mended | {"rank_sql": exact_first if is_default else f"({sql['rank_sql']}) + {exact_first}"}


def _mode_of(query: str) -> Mode:
    """What the application's one query does, so that the search beside it is no looser."""
    return "phrase" if "phraseto_tsquery" in query.lower() else "prefix" if ":*" in query else "all"


def _like_the_index_side(index: str, query: str) -> str:
    """The query's parser on the index side's configuration and text, where each side is one plain call."""
    call, parser = re.match(r"to_tsvector(?=\s*\()", index, re.IGNORECASE), _PARSER.match(query)
    if not (call and parser) or "||" in index + query:
        return query
    return parser[0] + index[call.end() :]


def _statements(sql: dict[str, str]) -> str:
    rank = _with(sql["rank_sql"], {"$1": "terms", "$2": "query", "$3": "$1", "$4": "$2"})
    lines = [f"INSERT INTO docs (body, terms) VALUES ($1,\n    {sql['index_sql']});\n"]
    for mode, key in _QUERY_KEYS.items():
        if key in sql:
            lines.append(f"-- As a {mode}:\n" * (mode != "all"))
            lines.append(f"SELECT docs.* FROM docs, (SELECT\n    {sql[key]}\n) asked (query)\n")
            lines.append(f"WHERE terms @@ query ORDER BY {rank} DESC;\n")
    return "".join(lines)


def _bare(expression: str) -> str:
    """One line that can stand inside another expression: no comment, no semicolon, and a SELECT in brackets."""
    (statement,) = statements(expression)
    sql = re.sub("\0+", " ", "".join("\0" if t.kind == "space" else t.text for t in tokens(statement.text)))
    return f"({sql})" if statement.outline.startswith(("select ", "with ")) else sql


def _with(expression: str, parameters: dict[str, str]) -> str:
    return "".join(parameters.get(t.text, t.text) if t.kind == "parameter" else t.text for t in tokens(expression))
