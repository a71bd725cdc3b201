"""Fixes for an embedded engine: its own options, text preparation, and further fields from `search_text.py`."""

from abc import abstractmethod
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from conformance.config.profiles import WordLists
from conformance.config.user_code import code_parts
from conformance.embedded.profile import (
    TEMPLATES,
    WITH_RULES,
    language_source,
    needed_packages,
    search_text,
    word_list_files,
)
from conformance.languages import render
from conformance.model.patch import PatchPart
from conformance.plugin.fields import FieldSettings
from conformance.plugin.fixer import Changes, Fix, Proposal, declare_expansion, free_name, language_among
from conformance.plugin.original_target import OriginalTarget
from conformance.plugin.prepare.fixer import PreparationFixer
from conformance.reference import compounds_by_language

NEW_FIELDS = "exact-and-folded"
# The steps whose work the further fields do, without losing the exact spelling.
_NEEDLESS_BESIDE_FIELDS = (
    *("no-accents", "folding", "spelling-variants", "spelt-out-letters", "elision", "apostrophes", "prefixes"),
    *("attached-words", "cjk-bigrams", "letter-pairs", "light-stems", "ascii-letters"),
)
_OF_ONE_LANGUAGE = {"language-rules", "compounds"}


class WrittenModule:
    """The lines that follow `search_text.py`: the user's own code by name, and an object for each language's fields."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._imports: dict[str, str] = {}
        self._in_javascript: set[str] = set()
        self._blocks: dict[str, str] = {}

    def imported(self, written: str, *, is_javascript: bool = False) -> str:
        if is_javascript:
            self._in_javascript.add(written)
        return self._imports.setdefault(written, free_name("own_code", self._imports.values()))

    def defined(self, name: str, **values: object) -> str:
        """Adds a block of fields.py.jinja, and returns its name. Equal blocks share one."""
        source = _block(name, name="\0", **values)
        return self._blocks.setdefault(source, free_name(name, self._blocks.values()))

    def source(self) -> str:
        imports = [
            (name, code_parts(written), written in self._in_javascript) for written, name in self._imports.items()
        ]
        blocks = [source.replace("\0", name) for source, name in self._blocks.items()]
        return "\n\n\n".join([_block("imports", imports=imports), *blocks] if imports else blocks)


def _block(block: str, **values: object) -> str:
    return render(TEMPLATES / "fields.py.jinja", block=block, **values).strip()


class EmbeddedFixer(PreparationFixer):
    """On request, `exact`, `folded` and `stemmed` come beside the user's own fields, for all an index's languages."""

    engine_fixes: Sequence[Fix] = ()
    reads_syntax = False
    # False where the application writes the whole query, which would not search them.
    adds_fields = True

    def __init__(self, original: OriginalTarget, words: WordLists, compounding: Collection[str]) -> None:
        super().__init__(original, words, compounding)
        if self.adds_fields:
            self.rounds = [
                *self.rounds,
                [Fix(NEW_FIELDS, replaces=_NEEDLESS_BESIDE_FIELDS)],
                [Fix("language-rules", WITH_RULES, needs=[NEW_FIELDS])],
                [Fix("compounds", compounding, needs=[NEW_FIELDS])],
            ]

    def own_fixes(self) -> list[Fix]:
        return [*Fix.edits(self.engine_edits()), *self.engine_fixes]

    def field_names(self, tag: str) -> list[str]:
        return [*self.user_fields(tag), *self.other_inputs(tag)]

    @abstractmethod
    def user_fields(self, tag: str) -> tuple[str, ...]:
        """Names the fields that a language's text is written to today."""

    @abstractmethod
    def sharing(self, tag: str) -> list[str]:
        """Gives the languages that share an index with this language, itself among them."""

    def other_inputs(self, tag: str) -> tuple[str, ...]:
        """Names the inputs beside the main one. They are treated as the first of `user_fields` is."""
        return ()

    def engine_edits(self) -> dict[str, list[str]]:
        """Gives the edits of the engine's options, and the languages that each suits."""
        return {}

    def taken_names(self, tag: str) -> Collection[str]:
        """Gives the names that a new field cannot have."""
        return (*self.user_fields(tag), *self.other_inputs(tag))

    def text_for_new_fields(self, keys: dict[str, Any], module: WrittenModule) -> str:
        """Returns the Python expression for the text that the new fields are made of."""
        return "text"

    @abstractmethod
    def configure(self, proposal: Proposal, changes: Changes, fields: dict[str, list[str]]) -> None:
        """Sets the engine's keys and writes its query, given each language's fields."""

    def apply(self, proposal: Proposal, changes: Changes, folder: Path | None) -> None:
        super().apply(proposal, changes, folder)
        small_files = set(proposal.files)
        module = WrittenModule(self.free_file_stem("search_text", proposal))
        fields = {tag: self._wrap(tag, keys, changes, module) for tag, keys in proposal.keys.items()}
        if added := module.source():
            file = f"{module.name}.py"
            proposal.files[file] = search_text(fields=added)
            proposal.abridged[file] = f"# … the shared functions, and then:\n{added}\n"
            proposal.notes.append(
                f"Pass each document and query through its language's `document` or `query` at the end of {file}, "
                "after any prepare_* code of your own."
            )
            if packages := needed_packages(added):
                proposal.notes.append(f"{file} needs: pip install {' '.join(packages)}")
        tags = changes.languages_with("compounds")
        hebrew = any(language_among(tag, ["he"]) and self.has_new_fields(tag, changes) for tag in proposal.keys)
        for file, text in word_list_files(compounds_by_language(tags, self.user_words(tags)), hebrew).items():
            proposal.files[file], proposal.abridged[file] = text, f"… {len(text.split()):,} words\n"
        for file, content in proposal.files.items():
            if file not in small_files and isinstance(content, str):
                proposal.patch.append(PatchPart("create", file, content))
        self.configure(proposal, changes, fields)

    def has_new_fields(self, tag: str, changes: Changes) -> bool:
        return NEW_FIELDS in changes.fixes_in(self.sharing(tag))

    def _wrap(self, tag: str, keys: dict[str, Any], changes: Changes, module: WrittenModule) -> list[str]:
        existing, fixes = list(self.user_fields(tag)), changes.fixes_in({tag})
        wanted = ["exact", "folded"] if self.has_new_fields(tag, changes) else []
        wanted += ["stemmed"] if wanted and changes.fixes_in(self.sharing(tag)) & _OF_ONE_LANGUAGE else []
        added = [free_name(name, self.taken_names(tag)) for name in wanted]
        if not added:
            return existing
        settings: FieldSettings = self.original.backend.settings(tag)
        lang = language_among(tag, {*WITH_RULES, *self.compounding}) if fixes & _OF_ONE_LANGUAGE else None
        new_text = self.text_for_new_fields(keys, module)
        own_code = {
            side: module.imported(self.original.expanded(keys[f"{side}_fields"]), is_javascript=code.is_javascript)
            for side, code in (("document", settings.document_fields), ("query", settings.query_fields))
            if code
        }
        kind = module.defined("Fields", own=existing, own_code=own_code, added=added, new_text=new_text)
        rules = language_source(lang) if lang else "Language()"
        name = module.defined(f"{lang or 'common'}_fields", value=f"{kind}({rules})")
        keys |= {f"{side}_fields": f"{module.name}:{name}.{side}" for side in ("document", "query")}
        keys.pop("column", None)
        searched = [*existing, *self.other_inputs(tag)]
        # What the tokenizer does by design, as with trigrams, it does to the new fields too.
        implied = self.original.backend.default_parity(tag)
        if implied.parity != "identical" and "parity" not in keys:
            keys |= {"parity": implied.parity, "reason": implied.reason}
        declare_expansion(keys, searched, added[1:] if implied.parity == "identical" else added)
        for stemmed in added[2:]:
            if isinstance(parity := keys["parity"], str):
                parity = dict.fromkeys([*searched, *added], parity)
            keys["parity"] = parity | {stemmed: "off"}  # A query's stemmer follows the searcher's locale.
        return [*existing, *added]
