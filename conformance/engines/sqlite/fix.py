"""Fixes for SQLite: the table again with another tokenizer or, for further fields, a new table beside the user's."""

import sqlite3
from collections.abc import Collection
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from msgspec.structs import replace

from conformance import Changes, Fix, OriginalTarget, PatchPart, Proposal, WordLists, escaped, factors_in, free_name
from conformance.embedded import TERM_SIGNS, EmbeddedFixer
from conformance.engines.sqlite.fix_edits import TOKENIZER_EDITS, edited_tokenizer, splitting_fixes
from conformance.engines.sqlite.fts5 import quoted
from conformance.engines.sqlite.rebuild import create_statement, rank_statement, rebuild_statements
from conformance.engines.sqlite.tokenizer import ARGUMENT
from conformance.languages import language_for, render

if TYPE_CHECKING:
    from conformance.engines.sqlite.backend import SqliteBackend

_QUERY = Path(__file__).with_name("templates") / "query.py.jinja"
_EXAMPLE = "-- The target names no table, so write your own table's name, columns and options in this one's place.\n"
_OWN_WEIGHTS = "Where your query calls bm25() itself, give it the new weights."


class SqliteFixer(EmbeddedFixer):
    engine_fixes = (Fix("marks-in-words"),)

    def __init__(self, original: OriginalTarget, words: WordLists, compounding: Collection[str]) -> None:
        keys = [original.backend.settings(tag) for tag in original.languages]
        self.reads_syntax = any(own.match == "expression" and not own.prepare_query for own in keys)
        self.adds_fields = all(own.match == "words" for own in keys)
        super().__init__(original, words, compounding)

    def same_preparation(self) -> Fix:
        """Code that writes a MATCH expression is no step for a document."""
        fix = super().same_preparation()
        return Fix(fix.name, [tag for tag in fix.languages or () if self._backend.builds_query(tag)])

    @property
    def _backend(self) -> "SqliteBackend":
        return cast("SqliteBackend", self.original.backend)

    def weighs_fields(self) -> bool:
        return True

    def keeps_the_index(self, fix: str) -> bool:
        return bool(factors_in([fix]))

    def user_fields(self, tag: str) -> tuple[str, ...]:
        return self._backend.layout.place(tag).columns

    def other_inputs(self, tag: str) -> tuple[str, ...]:
        return self._backend.layout.place(tag).inputs[1:]

    def own_fixes(self) -> list[Fix]:
        signs: dict[tuple[str, str], list[str]] = {}
        for tag in self.original.languages:
            for named in splitting_fixes(self._backend.layout.place(tag).table.definition.tokenize).items():
                signs.setdefault(named, []).append(tag)
        splitting = [
            Fix(name, tags, summary=f"end a word at `{sign}`", is_edit=True) for (name, sign), tags in signs.items()
        ]
        return [*splitting, *super().own_fixes()]

    def document_cautions(self) -> list[str]:
        """FTS5 deletes a row of such a table by tokenizing its text again, and corrupts the index if that differs."""
        cautions = []
        for tag in self.original.languages:
            name, content = self._backend.settings(tag).table, self._backend.layout.place(tag).source.content
            if content:
                cautions.append(
                    f"Warning: {name} reads its text from {content}, so a delete, an update or a `rebuild` corrupts "
                    "the index unless it sees the same prepared text. Store that text in columns of its own, make "
                    f"{name} again with `content` naming a view that gives those under today's names, let every "
                    "trigger pass them as both `new` and `old`, and then run `rebuild`."
                )
            elif content == "":
                cautions.append(
                    f"Warning: {name} keeps no text, so its `delete` command corrupts the index unless it gets the "
                    "same prepared text as the insert did. Run `delete-all` and insert every row again, now and "
                    "whenever the function changes, and prepare the text of each `delete` too."
                )
        return list(dict.fromkeys(cautions))

    def engine_edits(self) -> dict[str, list[str]]:
        own = {tag: self._backend.layout.place(tag).table.definition.tokenize for tag in self.original.languages}
        suited = {n: [tag for tag in own if edited_tokenizer(own[tag], [n]) != own[tag]] for n in TOKENIZER_EDITS}
        # The only stemmer is porter, which would cut the words of the table's other languages too.
        in_english = [tag for tag in own if all(language_for(other).code == "en" for other in self.sharing(tag))]
        suited["own-stemmer"] = [tag for tag in suited["own-stemmer"] if tag in in_english]
        return suited

    def taken_names(self, tag: str) -> list[str]:
        return [name.lower() for name in (*self.user_fields(tag), *self._indexed_columns(tag))]

    def _indexed_columns(self, tag: str) -> list[str]:
        return self._backend.layout.place(tag).source.indexed_columns

    def sharing(self, tag: str) -> list[str]:
        table = self._backend.layout.place(tag).table
        return [other for other in self.original.languages if self._backend.layout.place(other).table == table]

    def configure(self, proposal: Proposal, changes: Changes, fields: dict[str, list[str]]) -> None:
        if any(self.has_new_fields(tag, changes) for tag in proposal.keys):
            self._add_tables(proposal, changes, fields)
        else:
            self._rebuild_tables(proposal, changes)
            self._set_ranks(proposal, changes)
        if any(self._backend.settings(tag).schema for tag in proposal.keys):
            proposal.patch[:] = map(_noting_the_schema, proposal.patch)
        for tag, keys in proposal.keys.items():
            if factors_in(changes.fixes_in({tag})):
                kept = [*self.field_names(tag), *fields[tag]]
                keys["weights"] = {name: own for name, own in self._weights(tag, changes).items() if name in kept}

    def _weights(self, tag: str, changes: Changes) -> dict[str, float]:
        today, factors = self._backend.layout.place(tag).weights, factors_in(changes.fixes_in({tag}))
        return today | {name: factor * today.get(name, 1) for name, factor in factors.items()}

    def _set_ranks(self, proposal: Proposal, changes: Changes) -> None:
        """Without `weights`, the search ranks as its table says. That key would hide the `rank` from the gate."""
        statements = {}
        for tag in proposal.keys:
            settings, columns = self._backend.settings(tag), self._backend.layout.place(tag).source.columns
            if not factors_in(changes.fixes_in({tag})):
                continue
            if settings.table and settings.weights is None:
                statements[settings.table] = rank_statement(settings.table, columns, self._weights(tag, changes))
                proposal.patch_keys.setdefault(tag, {})["weights"] = None
            elif _OWN_WEIGHTS not in proposal.notes:
                proposal.notes.append(_OWN_WEIGHTS)
        if sql := "".join(statements.values()):
            file = f"{self.free_file_stem('rank', proposal)}.sql"
            proposal.files[file] = proposal.abridged[file] = sql
            proposal.patch.append(PatchPart("run", "the database", sql, note=_OWN_WEIGHTS))
            proposal.notes.append(f"Run {file}, after any other statements. {_OWN_WEIGHTS}")

    def _tokenizer(self, tag: str, changes: Changes) -> str:
        fixes = changes.fixes_in(self.sharing(tag))
        tokenize = edited_tokenizer(self._backend.layout.place(tag).table.definition.tokenize, fixes)
        has_new_fields = self.has_new_fields(tag, changes)
        return _keeping_marks(tokenize, has_new_fields) if has_new_fields or "marks-in-words" in fixes else tokenize

    def _rebuild_tables(self, proposal: Proposal, changes: Changes) -> None:
        """Each changed table is also written empty, into a database of its own, for `check`."""
        scripts: list[str] = []
        example_names: list[str] = []
        for tags in dict.fromkeys(tuple(self.sharing(tag)) for tag in proposal.keys):
            table, name = self._backend.layout.place(tags[0]).source, self._backend.settings(tags[0]).table
            if (tokenize := self._tokenizer(tags[0], changes)) == table.definition.tokenize:
                continue
            if name:
                database = f"{free_name('schema', [Path(file).stem for file in proposal.files])}.db"
                proposal.files[database] = _empty_database(create_statement(name, table, tokenize))
                scripts.append(rebuild_statements(name, table, tokenize))
                note = "The table is then empty, so insert every row again." if table.content == "" else ""
                proposal.patch.append(PatchPart("run", "the database", scripts[-1], note=note))
            else:
                example_names.append(free_name("search", example_names))
                scripts.append(_EXAMPLE + rebuild_statements(example_names[-1], table, tokenize))
            for tag in tags:
                if name:
                    self._use_database(proposal, tag, database)
                else:
                    proposal.keys[tag]["tokenize"] = escaped(tokenize)
        if scripts:
            file = f"{self.free_file_stem('rebuild', proposal)}.sql"
            proposal.files[file] = proposal.abridged[file] = "\n".join(scripts)
            proposal.notes.append(f"Run {file}, which makes the table again with its new tokenizer.")
            if example_names:
                proposal.patch.append(PatchPart("create", file, "\n".join(scripts)))

    def _use_database(self, proposal: Proposal, tag: str, database: str) -> None:
        """The patch changes the user's own database or schema, so with it the target goes on naming that."""
        keys = proposal.keys[tag]
        own: dict[str, Any] = {key: keys.pop(key) for key in ("schema", "occurrence") if key in keys}
        proposal.patch_keys[tag] = {"database": keys.get("database"), **own}
        keys["database"] = database

    def _add_tables(self, proposal: Proposal, changes: Changes, fields: dict[str, list[str]]) -> None:
        statements: dict[str, str] = {}
        others: dict[str, list[str]] = {}
        for tags in dict.fromkeys(tuple(self.sharing(tag)) for tag in proposal.keys):
            definition, own_name = (
                self._backend.layout.place(tags[0]).table.definition,
                self._backend.settings(tags[0]).table,
            )
            definition = definition._replace(tokenize=self._tokenizer(tags[0], changes))
            name = free_name(f"{own_name}_fixed" if own_name else "search", statements)
            own, named = self._indexed_columns(tags[0]), [column for tag in tags for column in fields[tag]]
            others[name] = [column for column in own if column not in named]
            columns = list(dict.fromkeys([*own, *named]))
            options = [f"{key} = {quoted(value)}" for key, value in definition._asdict().items() if value]
            arguments = ",\n    ".join([*map(quoted, columns), *options])
            statements[name] = f"CREATE VIRTUAL TABLE {quoted(name)} USING fts5(\n    {arguments}\n);\n"
            if weights := self._weights(tags[0], changes):
                statements[name] += rank_statement(name, columns, weights)
            for tag in tags:
                self._keep_inputs(tag, proposal.keys[tag], fields[tag])
                if own_name:
                    self._use_database(proposal, tag, "schema.db")
                    proposal.keys[tag]["table"] = escaped(name)
                else:
                    proposal.keys[tag]["tokenize"] = escaped(definition.tokenize)
            proposal.notes.append(f"Create the table {name} with schema.sql, and search it as query.py does.")
            if own_name:
                proposal.notes.append(
                    f"{name} goes beside your table {own_name}: give each row the rowid that it has there."
                    + (" `row` in query.py makes its values from all your columns." if others[name] else "")
                )
        proposal.files["schema.sql"] = proposal.abridged["schema.sql"] = schema = "\n".join(statements.values())
        proposal.files["query.py"] = render(_QUERY, others=others)
        if proposal.patch_keys:
            proposal.files["schema.db"] = _empty_database(schema)
            proposal.patch.append(PatchPart("run", "the database", schema))

    def _keep_inputs(self, tag: str, keys: dict[str, Any], fields: list[str]) -> None:
        """Says by name what the new table's other order of columns would change."""
        place = self._backend.layout.place(tag)
        if "document_fields" in keys:
            keys.pop("columns", None)
        if place.inputs and ("document_fields" in keys or "column" in keys):
            keys["column"] = [*map(escaped, place.inputs)]
        if "weights" in keys:
            keys["weights"] = {
                name: weight for name, weight in place.weights.items() if name in (*place.inputs, *fields)
            }


def _noting_the_schema(part: PatchPart) -> PatchPart:
    note = "The gate reads `schema`, so make the same change there, or add this to it as a migration."
    return replace(part, note=f"{part.note} {note}".strip()) if part.action == "run" else part


def _empty_database(schema: str) -> bytes:
    with closing(sqlite3.connect(":memory:")) as empty:
        empty.executescript(schema)
        return empty.serialize()


def _keeping_marks(tokenize: str, passes_terms: bool) -> str:
    """The user's tokenizer with marks as part of a word. To pass finished terms on, it must keep their accents too."""
    arguments = ARGUMENT.findall(tokenize)
    stemmer = arguments[:1] if arguments[0].strip("'\"").lower() == "porter" else []
    kind, *rest = arguments[len(stemmer) :] or ["unicode61"]
    if kind.strip("'\"").lower() != "unicode61":
        return tokenize
    options = [(key.strip("'\"").lower(), value) for key, value in zip(rest[::2], rest[1::2], strict=True)]
    categories = dict(options).get("categories", "L* N* Co").strip("'\"").split()
    ours = {"categories": quoted(" ".join(dict.fromkeys([*categories, "M*"])), "'")}
    ours |= {"remove_diacritics": "0"} if passes_terms else {}
    options = [*(option for option in options if option[0] not in ours), *ours.items()]
    options += [("tokenchars", f"'{TERM_SIGNS}'")] if passes_terms else []
    return " ".join([*stemmer, kind, *(f"{key} {value}" for key, value in dict.fromkeys(options))])
