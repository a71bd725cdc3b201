"""The user's table, from a dump or from the server."""

from pathlib import Path

from conformance import ConformanceError, Location, RejectedError, suggestion
from conformance.engines.mysql.connection import Database
from conformance.engines.mysql.dump import tables_in, tables_of_file
from conformance.engines.mysql.sql_text import internal_name, name_parts, quoted
from conformance.engines.mysql.tables import Table
from conformance.engines.mysql.terms import showing

# By parser, words of which the default stop list leaves no term.
_STOPPED = {"": "about are com for from how that the this und was what when who will with www", "ngram": "an in at is"}


def table_in_dump(path: Path, name: str) -> Table:
    tables, (*database, own) = tables_of_file(path), name_parts(name)
    found = [key for key in tables if key.table == own]
    if len(found) > 1:
        found = [key for key in found if [key.database] == database]
        if not found:
            raise ConformanceError(f"several databases have a table `{own}`; write DATABASE.{own}", Location(path))
    if not found:
        advice = suggestion(own, [key.table for key in tables]) if tables else "it has no CREATE TABLE"
        raise ConformanceError(f"the file has no table `{own}`; {advice}", Location(path))
    require_followed(tables[found[0]], own, path)
    return tables[found[0]]


def require_followed(table: Table, name: str, path: Path) -> None:
    if table.unfollowed:
        advice = "give the table as it is today, as `mysqldump --no-data` writes it"
        raise ConformanceError(f"this change to `{name}` is not followed; {advice}", Location(path, table.unfollowed))


def live_table(database: Database, name: str) -> Table:
    try:
        tables = tables_in(database.read(f"SHOW CREATE TABLE {quoted(*name_parts(name))}")[0][1])
    except RejectedError as error:
        raise ConformanceError(f"cannot read the table {name}: {error.message}") from None
    if not (table := next(iter(tables.values()), None)):
        raise ConformanceError(f"{name} is a view; name the table that it reads")
    return table


def with_its_stop_words(table: Table, database: Database, name: str, *, reads_terms: bool) -> Table:
    """InnoDB's own record of them is read as terms are. Without that, a hit for a stop word shows that they are off."""
    if not table.indexes or table.storage_engine != "InnoDB":
        return table
    *schema, own = name_parts(name)
    if reads_terms:
        with showing(database, internal_name(schema[0] if schema else database.name or "", own)):
            config = {row[0]: row[1] for row in database.read("SELECT * FROM information_schema.innodb_ft_config")}
        table.stop_words = "none" if config.get("use_stopword") == "0" else "default"
        table.stop_word_table = (config.get("stopword_table_name") or None) if table.stop_words == "default" else None
    elif not database.variable("GLOBAL.innodb_ft_server_stopword_table"):
        index = max(table.indexes, key=lambda index: len(index.columns))
        columns = ", ".join(map(quoted, index.columns))
        match = f"MATCH ({columns}) AGAINST ('{_STOPPED.get(index.parser, '')}')"
        text = f"CONVERT(CONCAT_WS(' ', {columns}) USING utf8mb4)"
        is_ascii = f"LENGTH({text}) = CHAR_LENGTH({text})"  # `thé` is no stop word, and `the` finds it.
        if database.read(f"SELECT 1 FROM {quoted(*schema, own)} WHERE {match} AND {is_ascii} LIMIT 1"):
            table.stop_words = "none"
    return table
