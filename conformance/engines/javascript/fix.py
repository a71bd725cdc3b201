"""Fixes for lunr and MiniSearch: a plugin or options of their own, in a file that is applied after the user's."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from textwrap import indent
from typing import TYPE_CHECKING, Any, cast

from conformance.languages import ALL, language_for
from conformance.model.files import read_text
from conformance.model.patch import PatchPart
from conformance.plugin.field_weights import factors_in
from conformance.plugin.fixer import Changes, Fix, Proposal
from conformance.plugin.prepare.process_fixer import ProcessFixer
from conformance.plugin.prepare.source import SIDES, Functions

if TYPE_CHECKING:
    from conformance.engines.javascript.backend import JavaScriptBackend

# The plugins of lunr-languages that need no further tokenizer.
_LUNR_LANGUAGES = ["da", "de", "el", "es", "fi", "fr", "hu", "it", "nl", "no", "pt", "ro", "ru", "sv", "tr"]
_LUNR_EDITS = {
    "every-letter": r"""const trim = (token) =>
  token.update((word) => word.replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}\p{M}]+$/gu, ""));
builder.pipeline._stack = builder.pipeline._stack.map((step) => (step === lunr.trimmer ? trim : step));""",
    "no-stop-words": "builder.pipeline.remove(lunr.stopWordFilter);",
    "no-stemmer": "builder.pipeline.remove(lunr.stemmer);\nbuilder.searchPipeline.remove(lunr.stemmer);",
}
_SEARCH_OPTIONS = {"prefix-search": "prefix: true", "no-typos": "fuzzy: false", "every-word": 'combineWith: "AND"'}
_MAY_HOLD_TOKENIZE = re.compile(r"""tokenize|(?:from|import|require)\W+["']\.""")
_MINISEARCH_WORDS = r"text.split(/[\n\r\p{Z}\p{P}]+/u)"
_SEGMENTED_WORDS = (
    _MINISEARCH_WORDS + ".flatMap((word) =>\n"
    r"    /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u.test(word)"
    '\n      ? [...new Intl.Segmenter("und", { granularity: "word" }).segment(word)].map((part) => part.segment)'
    "\n      : word)"
)


class JavaScriptFixer(ProcessFixer):
    reads_syntax = False

    def weighs_fields(self) -> bool:
        return bool(self._unextended)

    @property
    def _backend(self) -> "JavaScriptBackend[Any]":
        return cast("JavaScriptBackend[Any]", self.original.backend)

    @property
    def _unextended(self) -> list[str]:
        """A language has one `extension`, so the engine's own options are not offered where it has one."""
        has_one = any(self._backend.settings(tag).extension for tag in self.original.every_language)
        return [] if has_one else self.original.languages

    def apply(self, proposal: Proposal, changes: Changes, folder: Path | None) -> None:
        """Where the target's keys name the Python, the application still needs the JavaScript."""
        super().apply(proposal, changes, folder)
        for file, source in proposal.files.items():
            if file.endswith(".mjs") and isinstance(source, str) and not self.original.has_javascript:
                note = "These are the same functions, for your application."
                proposal.patch.append(PatchPart("create", file, source, note=note))

    def _extend(self, proposal: Proposal, source: str, how: str) -> None:
        file = f"{self.free_file_stem('search_fix', proposal)}.mjs"
        proposal.files[file] = proposal.abridged[file] = source
        proposal.patch.append(PatchPart("create", file, source, note=how))
        proposal.notes.append(f"{file} was proved on the engine. {how} Once `module` does so, drop `extension`.")
        for keys in proposal.keys.values():
            keys["extension"] = file


class LunrFixer(JavaScriptFixer):
    def own_fixes(self) -> list[Fix]:
        with_plugin = [tag for tag in self._unextended if self._plugin_of(tag)]
        stemmer = Fix("own-stemmer", with_plugin, needs=["every-letter"])
        return [stemmer, *(Fix(name, self._unextended) for name in _LUNR_EDITS)]

    def apply(self, proposal: Proposal, changes: Changes, folder: Path | None) -> None:
        super().apply(proposal, changes, folder)
        lines = list(self._language_lines(changes))
        lines += [code for name, code in _LUNR_EDITS.items() if changes.languages_with(name)]
        for field, factor in factors_in(changes.fixes_in(proposal.keys)).items():
            attributes = f"builder._fields[{json.dumps(field)}]"
            lines.append(f"{attributes}.boost = {factor} * ({attributes}.boost ?? 1);")
        if lines:
            given = "lunr, require" if changes.languages_with("own-stemmer") else "lunr"
            body = indent("\n".join(lines), "  ")
            how = f"Call `this.use(plugin, {{ {given} }})` with it, last before you add the documents."
            self._extend(proposal, f"export default function (builder, {{ {given} }}) {{\n{body}\n}}\n", how)

    def _language_lines(self, changes: Changes) -> Iterator[str]:
        if names := sorted({self._plugin_of(tag) or "" for tag in changes.languages_with("own-stemmer")}):
            parts = json.dumps(["stemmer.support", *names])
            yield f"if (!lunr.{names[-1]}) for (const part of {parts}) require(`lunr-languages/lunr.${{part}}`)(lunr);"
            yield "for (const pipeline of [builder.pipeline, builder.searchPipeline]) {"
            if not any(tag == ALL or language_for(tag).code == "en" for tag in self.original.every_language):
                yield "  pipeline.remove(lunr.stemmer);"
            yield f"  pipeline.add({', '.join(f'lunr.{name}.stemmer' for name in names)});"
            yield "}"

    def _plugin_of(self, tag: str) -> str | None:
        """Names the language's plugin, if the project has lunr-languages."""
        code = language_for(tag).code.replace("nb", "no")
        project = Path(self._backend.options(tag)["project"])
        is_installed = any((folder / "node_modules/lunr-languages").is_dir() for folder in (project, *project.parents))
        return code if is_installed and code in _LUNR_LANGUAGES else None


class MiniSearchFixer(JavaScriptFixer):
    """Where the user has no `tokenize`, the steps become one: on a VitePress site, no other code sees the text."""

    def own_fixes(self) -> list[Fix]:
        with_words = self.original.languages if self._may_tokenize() else []
        return [Fix("icu-words", with_words), *(Fix(name, self._unextended) for name in _SEARCH_OPTIONS)]

    def weighs_fields(self) -> bool:
        """VitePress has boosts of its own, which a site's `boost` replaces whole."""
        sites = {self._backend.options(tag)["site"] for tag in self.original.every_language}
        return super().weighs_fields() and "vitepress" not in sites

    def keeps_the_index(self, fix: str) -> bool:
        return fix in _SEARCH_OPTIONS or bool(factors_in([fix]))

    def apply(self, proposal: Proposal, changes: Changes, folder: Path | None) -> None:
        self.keep_folder(proposal, folder)
        for tag, keys in proposal.keys.items():  # What tells a VitePress site may not be near the written files.
            if folder != self.original.config.parent and (site := self._backend.options(tag)["site"]):
                keys["site"] = site
        functions = self.functions(changes)
        proposal.needs_reindex = self.needs_reindex(changes, functions)
        words = _SEGMENTED_WORDS if changes.languages_with("icu-words") else _MINISEARCH_WORDS
        # `tokenize` is told no language.
        if self._may_tokenize() and not any(map(functions.languages_named, SIDES)):
            self.declare_parity(proposal, functions)
        else:
            super().apply(proposal, changes, folder)
            functions = self.functions(Changes())
        own, searching = _tokenizers(functions, words) if functions.fixes or words != _MINISEARCH_WORDS else ([], [])
        searching += [option for name, option in _SEARCH_OPTIONS.items() if changes.languages_with(name)]
        blocks = [_exported(name, entries) for name, entries in [("options", own), ("searchOptions", searching)]]
        steps = ["Spread its options over your own of those names, where you index and where you search."] * any(blocks)
        if factors := factors_in(changes.fixes_in(proposal.keys)):
            blocks.append(_boosting(factors))
            steps.append("Pass the `boost` of your `searchOptions` through its function `boosted`.")
        if steps:
            self._extend(proposal, "\n".join(filter(None, blocks)), " ".join(steps))

    def _may_tokenize(self) -> bool:
        """It would take the place of the user's own, which a module may also import from a file beside it."""
        modules = filter(None, (self._backend.settings(tag).module for tag in self.original.every_language))
        return bool(self._unextended) and not any(_MAY_HOLD_TOKENIZE.search(read_text(file)) for file in modules)


def _exported(name: str, entries: list[str]) -> str:
    body = "".join(indent(f"{entry},\n", "  ") for entry in entries)
    return f"export const {name} = {{\n{body}}};\n" if entries else ""


def _boosting(factors: dict[str, int]) -> str:
    names = {json.dumps(field): factor for field, factor in factors.items()}
    entries = ", ".join(f"{name}: {factor} * (boost[{name}] ?? 1)" for name, factor in names.items())
    return f"export const boosted = (boost = {{}}) => ({{ ...boost, {entries} }});\n"


def _tokenizers(functions: Functions, words: str) -> tuple[list[str], list[str]]:
    """Gives the entries of `options` and of `searchOptions`."""
    document, query = (f"tokenize: (text) => {{\n{functions.javascript_body(s)}  return {words};\n}}" for s in SIDES)
    return [document], [] if functions.are_alike else [query]
