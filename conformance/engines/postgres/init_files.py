"""Targets from a schema dump or from migrations, with no server. What cannot be read truly gives none."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from conformance import ConformanceError, Draft, Location, Variable, some_of
from conformance.engines.postgres.columns import column_name, quoted_name
from conformance.engines.postgres.init import COPIED_SQL, TEXT_TYPES, Vector, sides_in, target_of
from conformance.engines.postgres.migration_files import forward_sql, schemas_among
from conformance.engines.postgres.sql_catalog import (
    Catalog,
    Definition,
    Table,
    Tokens,
    Trigger,
    bracketed,
    names_in,
    significant,
)
from conformance.engines.postgres.sql_lexer import SqlTextError, SqlToken, literal, tokens
from conformance.engines.postgres.trigram_indexes import TrigramIndex, trigram_target

_BY_HAND = "Write `index_sql` and `query_sql` yourself, or use `retriever` or the `http` backend"
_TRIGRAM_CLASS = re.compile(r"gi(n|st)_trgm_ops")
_SETUP_COMMENT = (
    "A copy of what the SQL needs, for an empty database. Remove it where the database has your schema, and a change "
    "there is then seen."
)


def discover_in_files(paths: Sequence[Path]) -> Draft:
    draft, skipped = Draft(), []
    for files in schemas_among(paths):
        catalog = Catalog()
        for file in files:
            catalog.run(forward_sql(file), file)
        # Migrations beside a dump are its history.
        known = {target.name for target in draft.targets}
        for name, table in catalog.tables.items():
            for found in _targets(name, table, catalog):
                if isinstance(found, str):
                    skipped.append(found)
                elif found.targets[0].name not in known:
                    _add(found, catalog, draft)
        if catalog.unread:
            places = some_of([str(location) for location in catalog.unread], 3)
            skipped.append(f"a view, a DO block or a change of an unknown table was not read, at {places}")
    skipped = list(dict.fromkeys(skipped))
    if not draft.targets:
        why = "; ".join(skipped[:3]) or "the schema has no tsvector and no trigram index"
        raise ConformanceError(f"{why}. {_BY_HAND}", None if paths[1:] else Location(paths[0]))
    draft.warnings += [f"{why}, so it gave no target. {_BY_HAND}." for why in skipped]
    draft.warnings.append(COPIED_SQL)
    draft.variables["DATABASE_URL"] = "the DSN of a test database with your PostgreSQL's version, encoding and locale"
    return draft


def _add(found: Draft, catalog: Catalog, draft: Draft) -> None:
    (target,) = found.targets
    keys = target.keys
    keys.values = {"backend": "postgres", "dsn": Variable("${DATABASE_URL}"), **keys.values}
    written = [keys.values, *(own.values for own in target.languages.values())]
    sql = [str(values.get(key, "")) for values in written for key in ("config", "index_sql", "query_sql", "match_sql")]
    if needed := _needed_by(" ".join([*sql, "pg_trgm" if "match_sql" in keys.values else ""]), catalog.definitions):
        setup = "".join(f"{definition.statement.text};\n\n" for definition in needed).rstrip() + "\n"
        same = (name for name, content in draft.files.items() if content == setup)
        name = next(same, f"conformance.{target.name}.sql")
        draft.files[name] = setup
        keys.values["setup"], keys.comments["setup"] = name, _SETUP_COMMENT
    draft.targets.append(target)
    draft.warnings += found.warnings


def _needed_by(sql: str, definitions: Sequence[Definition]) -> list[Definition]:
    """Gives the definitions that the SQL names, and those that these name in turn."""

    def words(text: str) -> set[str]:
        return {*re.findall(r"\w+", text), *re.findall(r"\w+", text.lower())} - {"public", "pg_catalog"}

    named: set[str] = set()
    more = words(sql)
    while more - named:
        named |= more
        more = {word for own in definitions if own.name in named for word in words(own.statement.text)}
    return [own for own in definitions if own.name in named]


def _targets(name: str, table: Table, catalog: Catalog) -> Iterator[Draft | str]:
    """Yields a draft with each target, or the reason why a column or an index gives none."""
    for column, kind in table.columns.items():
        if kind == "tsvector":
            if parts := table.generated.get(column) or _filled_by_trigger(column, table, catalog):
                yield _of_vector(name, column, parts, table)
            else:
                yield f"{name}.{column} is filled by the application, or by a trigger with logic of its own"
    for index, elements in table.indexes.items():
        for element in elements:
            if classes := [
                number for number, token in enumerate(element) if _TRIGRAM_CLASS.fullmatch(token.text.lower())
            ]:
                end = classes[0] - 2 if element[classes[0] - 1].text == "." else classes[0]
                yield _of_trigrams(name, index, element[:end], table)
            elif len(element) > 2 and _makes_a_vector(element, catalog):
                yield _of_vector(name, index, element, table)


def _makes_a_vector(element: Tokens, catalog: Catalog) -> bool:
    called = names_in(element)
    functions = (own for own in catalog.definitions if own.kind == "function" and own.name in called)
    return "to_tsvector" in called or any(" returns tsvector" in own.statement.outline for own in functions)


def _of_vector(table_name: str, name: str, parts: Tokens, table: Table) -> Draft | str:
    sql, columns = _printed(parts, table)
    vector, draft = Vector(table_name, name, sql, columns, [], is_in_a_view=False), Draft()
    # Only a server could tell whether a column that CASE reads is indexed, or is a switch.
    if "case" in names_in(parts) or not (sides := sides_in(vector)):
        return f"{name} on {table_name} depends on more than the text that it indexes"
    target = target_of(vector, sides, draft)
    if not target.keys.values.keys() & {"config", "query_sql"}:
        return f"{name} on {table_name} does not show which configuration its query needs"
    draft.targets.append(target)
    return draft


def _of_trigrams(table_name: str, name: str, parts: Tokens, table: Table) -> Draft | str:
    sql, columns = _printed(parts, table)
    generated = {
        spelt: _printed(table.generated[column_name(spelt)], table)
        for spelt in columns
        if column_name(spelt) in table.generated
    }
    for _, read in generated.values():
        columns |= read
    if not columns or "case" in names_in(parts) or not TEXT_TYPES.issuperset(columns.values()):
        return f"the trigram index {name} on {table_name} is not on plain text"
    index = TrigramIndex(table_name, name, sql, list(columns), {spelt: own for spelt, (own, _) in generated.items()})
    draft = Draft()
    target = trigram_target(index, lambda _: True, draft)
    draft.targets.append(target)
    return draft


def _printed(parts: Tokens, table: Table) -> tuple[str, dict[str, str]]:
    """Gives an expression on one line, as the server would print it, and the types of the columns that it reads."""
    while parts[0].text == "(" and 0 < len(inner := bracketed(parts)) == len(parts) - 2:
        parts = inner
    sql, columns = "", {}
    spellings: dict[str, str] = {}
    for before, token in zip([None, *parts], parts, strict=False):
        text = token.text.lower() if token.kind == "word" else token.text
        if token.kind in {"word", "name"} and (name := column_name(text)) in table.columns:
            text = spellings.setdefault(name, text)
            columns[text] = table.columns[name]
        sql += f" {text}" if before and _has_space_between(before, token) else text
    return sql, columns


def _has_space_between(before: SqlToken, token: SqlToken) -> bool:
    if before.text == "(" or token.text in {")", ","} or (token.text == "(" and before.kind in {"word", "name"}):
        return False
    return before.text == "," or before.start + len(before.text) != token.start


def _filled_by_trigger(column: str, table: Table, catalog: Catalog) -> Tokens | None:
    """Reads the built-in trigger, and a function that does nothing but assign the column."""
    functions = {own.name: own.statement.text for own in catalog.definitions if own.statement.outline[0] == "c"}
    found = []
    for trigger in table.triggers.values():
        if trigger.function == "tsvector_update_trigger":
            found += [_of_built_in_trigger(trigger)] if _unquoted(trigger.arguments[0]) == column else []
        elif re.search(rf'\bnew\."?{re.escape(column)}\b', functions.get(trigger.function, ""), re.IGNORECASE):
            found.append(_only_assignment(functions[trigger.function], column))
    return found[0] if len(found) == 1 else None


def _of_built_in_trigger(trigger: Trigger) -> Tokens | None:
    if len(trigger.arguments) < 3:
        return None
    _, config, *columns = map(_unquoted, trigger.arguments)
    spelt = (name if re.fullmatch(r"[a-z_][a-z0-9_]*", name) else quoted_name(name) for name in columns)
    return significant(" || ".join(f"to_tsvector({literal(config)}, coalesce({name}, ''))" for name in spelt))


def _unquoted(argument: Tokens) -> str:
    text = argument[0].text
    return text[1:-1].replace("''", "'") if argument[0].kind == "string" else column_name(text)


def _only_assignment(function: str, column: str) -> Tokens | None:
    body = re.search(r"(\$\w*\$)(.*)\1", function, re.DOTALL)
    try:
        sql = "".join(" " if token.kind == "space" else token.text for token in tokens(body[2] if body else ""))
    except SqlTextError:
        return None
    only = re.fullmatch(
        rf'\s*begin\s+new\."?{re.escape(column)}"?\s*:?=(?P<value>[^;]+);\s*return\s+new\s*;\s*end\s*;?\s*',
        sql,
        re.IGNORECASE,
    )
    if not only or re.search(r"\b(select|old\.)", only["value"], re.IGNORECASE):
        return None
    return significant(re.sub(r"\bnew\.", "", only["value"], flags=re.IGNORECASE))
