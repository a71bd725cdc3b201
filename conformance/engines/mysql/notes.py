"""What a report must say beside the verdicts: the server's settings that decide them, and what was assumed."""

from collections.abc import Iterable, Iterator

from conformance.engines.mysql.connection import Database
from conformance.engines.mysql.setups import Setup

_OF_MYISAM = ("ft_min_word_len", "ft_max_word_len", "ft_stopword_file")
# By storage engine or parser.
_VARIABLES = {
    "InnoDB": (
        *("innodb_ft_min_token_size", "innodb_ft_max_token_size"),
        *("innodb_ft_enable_stopword", "innodb_ft_server_stopword_table"),
    ),
    "MyISAM": _OF_MYISAM,
    "Aria": _OF_MYISAM,
    "ngram": ("ngram_token_size",),
}


def server_settings(database: Database, setups: Iterable[Setup]) -> dict[str, str]:
    kinds = (kind for setup in setups if setup.matches for kind in (setup.table.storage_engine, *setup.parsers))
    names = dict.fromkeys(name for kind in kinds for name in _VARIABLES.get(kind, ()))
    return {name: str(value) for name in names if (value := database.variable(f"GLOBAL.{name}")) not in {None, ""}}


def notes_on(setup: Setup, collation: str) -> Iterator[str]:
    settings, table = setup.settings, setup.table
    is_live = bool(settings.table and not settings.schema)
    if not settings.match_sql:
        yield f"The query was assumed: {setup.match.sql}."
    if not (is_live or table.collation or any(column.collation for column in table.columns.values())):
        yield f"No collation is stated, so this server's default was assumed: {collation}."
    if _assumes_stop_words(setup, is_live=is_live):
        assumed = "none were" if table.stop_words == "none" else "the server's default ones were"
        yield (
            f"A table does not show its stop words, and {assumed} assumed. If yours differ, set `stop_words` or "
            "`stop_word_table`."
        )
    if table.storage_engine != "InnoDB" and not all(match.is_boolean for match in setup.match.matches):
        yield (
            f"In natural mode, {table.storage_engine} finds no word that half of the rows have. The cases run among "
            "empty rows, so only `measure` on your own documents shows that. InnoDB has no such rule."
        )
    if setup.needs_statistics:
        yield "Hits depend on the other rows here, and each case runs among a hundred empty ones."
    if settings.read_terms and (reason := setup.why_no_terms()):
        yield f"No terms are read: {reason}."


def _assumes_stop_words(setup: Setup, *, is_live: bool) -> bool:
    settings = setup.settings
    if not (setup.source and setup.matches) or setup.table.storage_engine != "InnoDB":
        return False
    if settings.stop_words is not None or settings.stop_word_table:
        return False
    return not settings.read_terms if is_live else setup.table.stop_words is None
