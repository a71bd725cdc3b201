"""Fixes for MySQL: another collation, parser or stop list for the same table, or `*` after each word."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from conformance import Changes, Fix, OriginalTarget, PreparationFixer, Proposal, WordLists, escaped
from conformance.engines.mysql.remedies import TREATED_BY, unicode_collation
from conformance.engines.mysql.setups import Setup
from conformance.engines.mysql.sql_text import name_parts, quoted
from conformance.engines.mysql.tables import Column
from conformance.languages import language_for

if TYPE_CHECKING:
    from conformance.engines.mysql.backend import MySqlBackend

_TURKISH = "utf8mb4_turkish_ci"
_UNSEGMENTED = {"zh", "ja", "ko", "th", "lo", "km", "my"}
_STOP_WORDS_ASSUMED = (
    "-- If your index was built without the default stop words, first set the session as you did then.\n"
)


class MySqlFixer(PreparationFixer):
    # The default parser drops no script, and the ngram parser would only seem to gain from longer words.
    unsuited_steps = ("ascii-letters",)

    def __init__(self, original: OriginalTarget, words: WordLists, compounding: Collection[str]) -> None:
        backend = cast("MySqlBackend", original.backend)
        self._setups = {tag: backend.setup(tag) for tag in original.every_language}
        self._collations = {tag: backend.collation(tag) for tag in original.languages}
        # A change to a table reaches every language in it.
        self._tables = {tag: setup.settings.table or backend.table_key(tag) for tag, setup in self._setups.items()}
        self._is_mariadb = backend.scratch(original.languages[0]).database.is_mariadb
        self._unicode = unicode_collation(is_mariadb=self._is_mariadb)
        self.reads_syntax = any(setup.own_match for setup in self._setups.values())
        if any("" in setup.parsers for setup in self._setups.values()):  # The default one drops a pair of letters.
            self.step_needs = dict.fromkeys(["cjk-bigrams", "letter-pairs"], ("short-words",))
        super().__init__(original, words, compounding)

    def own_fixes(self) -> list[Fix]:
        def where(name: str) -> list[str]:
            return [tag for tag in self.original.languages if name in self._suiting(tag)]

        def edit(name: str, summary: str) -> Fix:
            return Fix(name, where(name), summary=summary, causes=TREATED_BY[name], is_edit=True)

        return [
            edit("turkish-collation", f"use the collation {_TURKISH}"),
            edit("unicode-collation", f"use the collation {self._unicode}"),
            Fix("no-stop-words", where("no-stop-words")),
            edit("ngram-parser", "index pairs of letters with the ngram parser, and keep stop words"),
            Fix("prefix-search", where("prefix-search")),
        ]

    def _suiting(self, tag: str) -> Iterator[str]:
        setup, language = self._setups[tag], language_for(tag)
        if language.has_dotless_i and self._collations[tag] != _TURKISH:
            yield "turkish-collation"
        if self._collations[tag] != self._unicode:
            yield "unicode-collation"
        if setup.table.storage_engine == "InnoDB" and setup.matches:
            if setup.table.stop_words != "none":
                yield "no-stop-words"
            if setup.parsers == {""} and language.code in _UNSEGMENTED and not self._is_mariadb:
                yield "ngram-parser"
        if (setup.settings.each_word or "").endswith("{word}") and any(match.is_boolean for match in setup.matches):
            yield "prefix-search"

    def keeps_the_index(self, fix: str) -> bool:
        return fix == "prefix-search"

    def document_cautions(self) -> list[str]:
        return ["Store the prepared text in columns of its own, and move the FULLTEXT index and MATCH to those."]

    def apply(self, proposal: Proposal, changes: Changes, folder: Path | None) -> None:
        super().apply(proposal, changes, folder)
        scripts = []
        for tag, setup in self._setups.items():
            edits = self._table_edits(
                changes.fixes_in([one for one in self._tables if self._tables[one] == self._tables[tag]])
            )
            keys = proposal.keys[tag] if tag in proposal.keys else proposal.idle_keys.setdefault(tag, {})
            keys |= edits
            if "stop_words" in edits:
                keys.pop("stop_word_table", None)
            if "prefix-search" in changes.fixes_in([tag]) and "prefix-search" not in self.step_names:
                keys["each_word"] = escaped(f"{setup.settings.each_word}*")
                proposal.notes.append("In your query, add `*` to each word.")
            if edits and setup.source:
                scripts.append(_rebuild(setup, edits))
                # The table will say it, and a key would hide a later change to the table.
                shown = (
                    {*edits} if setup.settings.read_terms and not setup.settings.schema else {*edits} - {"stop_words"}
                )
                in_patch = proposal.patch_keys.setdefault(tag, {}) if tag in proposal.keys else keys
                in_patch |= dict.fromkeys(shown)
            elif edits:
                proposal.notes.append("Give your table what the new keys say, and build its FULLTEXT index again.")
        if sql := "".join(dict.fromkeys(scripts)):
            has_dump = any(setup.settings.schema for setup in self._setups.values())
            note = "Writes to the table wait until the index is built." + " Then dump the schema again." * has_dump
            self.add_script(proposal, "rebuild.sql", sql, f"Use one session for all of it. {note}")
        proposal.notes[:] = dict.fromkeys(proposal.notes)

    def _table_edits(self, fixes: Collection[str]) -> dict[str, Any]:
        edits = {
            "unicode-collation": {"collation": self._unicode},
            "turkish-collation": {"collation": _TURKISH},
            "no-stop-words": {"stop_words": "none"},
            "ngram-parser": {"parser": "ngram", "stop_words": "none"},
        }
        return {key: value for name, keys in edits.items() if name in fixes for key, value in keys.items()}


def _rebuild(setup: Setup, edits: dict[str, Any]) -> str:
    """Stop words belong to the whole table, and an index's columns to one collation, so every index is made again."""
    assert setup.source is not None
    table, indexes = quoted(*name_parts(setup.settings.table or "")), setup.source.indexes
    changes = [f"DROP INDEX {quoted(index.name)}" for index in indexes]
    if collation := edits.get("collation"):
        names = [
            *(name.lower() for index in indexes for name in index.columns),
            *(i.name.lower() for i in setup.inputs),
        ]
        changes += [_modified(setup.source.columns[name].with_collation(collation)) for name in dict.fromkeys(names)]
    searched = {index.name: index._replace(parser=edits.get("parser", index.parser)) for index in setup.table.indexes}
    statements = []
    if edits.get("stop_words", setup.table.stop_words) == "none":
        statements.append("SET SESSION innodb_ft_enable_stopword = 0")
    elif setup.table.stop_word_table or isinstance(setup.table.stop_words, tuple):
        listed = (setup.table.stop_word_table or "DATABASE/YOUR_STOP_WORDS").replace("'", "''")
        statements.append(f"SET SESSION innodb_ft_user_stopword_table = '{listed}'")
    statements.append(f"ALTER TABLE {table}\n  " + ",\n  ".join(changes))
    statements += [f"ALTER TABLE {table} ADD {searched.get(index.name, index).sql()}" for index in indexes]
    is_assumed = setup.table.stop_words is None and statements[0].startswith("ALTER") and setup.table.indexes
    warning = _STOP_WORDS_ASSUMED if is_assumed and setup.table.storage_engine == "InnoDB" else ""
    return warning + "".join(f"{statement};\n" for statement in statements)


def _modified(column: Column) -> str:
    return f"MODIFY {column.typed()} {column.attributes}".rstrip()
