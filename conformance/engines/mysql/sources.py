"""The user's table, from a dump or from the server."""

from pathlib import Path

from conformance import ConformanceError, Location, RejectedError, suggestion
from conformance.engines.mysql.connection import Database
from conformance.engines.mysql.sql_text import internal_name, name_parts, quoted
from conformance.engines.mysql.tables import Table, tables_in, tables_of_file
from conformance.engines.mysql.terms import showing


def table_in_dump(path: Path, name: str) -> Table:
    tables, own = tables_of_file(path), name_parts(name)[-1]
    if own not in tables:
        advice = suggestion(own, list(tables)) if tables else "it has no CREATE TABLE"
        raise ConformanceError(f"the file has no table `{own}`; {advice}", Location(path))
    if line := tables[own].unfollowed:
        advice = "give the table as it is today, as `mysqldump --no-data` writes it"
        raise ConformanceError(f"this change to `{own}` is not followed; {advice}", Location(path, line))
    return tables[own]


def live_table(database: Database, name: str, *, with_stop_words: bool = False) -> Table:
    """Only InnoDB's own record tells which stop words an index was built with, and it is read as terms are."""
    *schema, own = name_parts(name)
    try:
        tables = tables_in(database.read(f"SHOW CREATE TABLE {quoted(*schema, own)}")[0][1])
    except RejectedError as error:
        raise ConformanceError(f"cannot read the table {name}: {error.message}") from None
    if not (table := next(iter(tables.values()), None)):
        raise ConformanceError(f"{name} is a view; name the table that it reads")
    if with_stop_words and table.indexes and table.storage_engine == "InnoDB":
        with showing(database, internal_name(schema[0] if schema else database.name or "", own)):
            config = {row[0]: row[1] for row in database.read("SELECT * FROM information_schema.innodb_ft_config")}
        table.stop_words = "none" if config.get("use_stopword") == "0" else "default"
        table.stop_word_table = (config.get("stopword_table_name") or None) if table.stop_words == "default" else None
    return table
