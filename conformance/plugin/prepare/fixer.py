"""The fixer of every backend that has none of its own, and the base of those that can also edit their engine."""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, cast

from conformance.config.profiles import WordLists
from conformance.config.user_code import code_parts
from conformance.model.cases import Case
from conformance.model.patch import PatchPart
from conformance.model.plain_words import PLAIN_WORD
from conformance.model.spreading import spread
from conformance.model.trials import Answer, Document, Query, Trial
from conformance.plugin.field_weights import weight_fix, weight_names
from conformance.plugin.fixer import Change, Changes, Fix, Fixer, Proposal, declare_expansion, free_name
from conformance.plugin.original_target import OriginalTarget
from conformance.plugin.pair_words import RuleName
from conformance.plugin.prepare.bindings import Bindings
from conformance.plugin.prepare.pairs import Pair, differing_in_javascript, pairs_of
from conformance.plugin.prepare.source import EXPANSION, MODULE, SIDES, Functions
from conformance.plugin.prepare.steps import LATER_STEPS, SPELLING_STEPS, STEPS, SYNTAX_STEPS

if TYPE_CHECKING:
    from conformance.plugin.protocol import Backend

_MOST_PAIRS = 200
_LONGEST_PAIR = 300
_REPLACES = {
    "width": ["normal-form"],
    "no-accents": ["folding"],
    "substring-search": ["prefix-search", "word-ends"],
    "ascii-letters": ["marks-in-words"],
    **{name: [other for other in SYNTAX_STEPS if other != name] for name in SYNTAX_STEPS},
}
# Turkish casing alone would part IBM from ibm.
_BESIDE = {"casing": "no-accents"}


class PreparationFixer(Fixer):
    """Mends the text on its way to the engine.

    A subclass gives its `own_fixes`, which are tried first and take the place of the steps of the same name, and makes
    them in an `apply` that also calls this one.
    """

    # False where the backend quotes what is typed, so that no step need keep it from being read as syntax.
    reads_syntax = True
    # The steps that are never tried on this engine, and for a step, the others without which it does nothing there.
    unsuited_steps: Collection[str] = ()
    step_needs: Mapping[str, Collection[str]] = MappingProxyType({})

    def __init__(self, original: OriginalTarget, words: WordLists, compounding: Collection[str]) -> None:
        super().__init__(original, words, compounding)
        self._texts: dict[str, list[str]] = {tag: [] for tag in original.languages}
        for case in original.cases:
            self._texts.setdefault(original.tag_of(case.lang), []).extend(case.texts)
        self._samples = {tag: " ".join(texts) for tag, texts in self._texts.items()}
        own = [fix for fix in self.own_fixes() if fix.name not in STEPS or any(map(fix.suits, original.languages))]
        left_out = {fix.name for fix in own}.union(self.unsuited_steps, () if self.reads_syntax else SYNTAX_STEPS)
        if self.reads_syntax and not self._takes_quotes():
            left_out.add("quoted-words")
        self.step_names = [name for name in STEPS if name not in left_out]
        self.rounds = [
            [self.same_preparation()],
            *([fix] for fix in own),
            [self._step_fix(name) for name in SPELLING_STEPS if name in self.step_names],
            *([self._step_fix(name)] for name in LATER_STEPS if name in self.step_names),
        ]

    def own_fixes(self) -> list[Fix]:
        """Gives the engine's own options, each for the languages that it suits."""
        return []

    def weighs_fields(self) -> bool:
        """Tells whether `apply` makes the changes that `factors_in` reads."""
        return False

    def keeps_the_index(self, fix: str) -> bool:
        """Tells whether one of the engine's own fixes changes only how it is searched."""
        return False

    def field_names(self, tag: str) -> Sequence[str]:
        """Names the fields that have terms, for a target that declares its `parity` field by field."""
        return ()

    def document_cautions(self) -> list[str]:
        """Says what else the application must do once the engine indexes a text that differs from the stored one."""
        return []

    def fixes_for(self, case: Case) -> list[Fix]:
        """A step that leaves the pair as it is needs no trial."""
        tag = self.original.tag_of(case.lang)

        def changes_a_text(name: str) -> bool:
            pairs = pairs_of(self.functions(Changes([Change(name, tag)])), [(tag, text) for text in case.texts])
            return any(map(_is_changed, pairs))

        fixes = [fix for fix in super().fixes_for(case) if fix.name not in self.step_names or changes_a_text(fix.name)]
        weighed = [name for name, _ in case.fields] if case.outranks and self.weighs_fields() else []
        return [*fixes, *filter(None, map(weight_fix, weight_names(weighed)))]

    def fix_named(self, name: str) -> Fix | None:
        return super().fix_named(name) or (weight_fix(RuleName.read(name)) if self.weighs_fields() else None)

    def apply(self, proposal: Proposal, changes: Changes, folder: Path | None) -> None:
        functions = self.functions(changes)
        proposal.needs_reindex = self.needs_reindex(changes, functions)
        if not functions.fixes:
            return
        module = self.free_file_stem(MODULE, proposal)
        python, javascript = f"{module}.py", f"{module}.mjs"
        bindings, in_javascript = Bindings(functions), self.original.has_javascript
        idle = {tag: self.original.keys(tag, folder) for tag in self.original.idle}
        for tag, keys in (proposal.keys | idle).items():
            changed = proposal.idle_keys.setdefault(tag, {}) if tag in idle else keys
            for side in functions.sides:
                own = keys.get(f"prepare_{side}")
                if in_javascript:
                    new = _before(own, f"{javascript}:{bindings.javascript_name_for(side, tag)}")
                elif isinstance(own, list):
                    new = _before(own, f"{module}:{bindings.name_for(side, tag, None)}")
                else:
                    new = f"{module}:{bindings.name_for(side, tag, own and self.original.expanded(own))}"
                changed[f"prepare_{side}"] = new
        self.declare_parity(proposal, functions)
        file, source = (javascript, bindings.javascript_source()) if in_javascript else (python, bindings.source())
        proposal.files[file] = proposal.abridged[file] = source
        proposal.files.setdefault(javascript, functions.javascript())
        calls = " and ".join(
            f"each {side} through `{functions.call(side, in_javascript=in_javascript)}`" for side in functions.sides
        )
        then = ["before any code of your own."]
        if named := sorted({tag for side in SIDES for tag in functions.languages_named(side)}):
            then.append(f"`lang` is the text's language tag, and some steps apply only in {', '.join(named)}.")
        if "document" in functions.sides:
            then += self.document_cautions()
        proposal.patch.append(PatchPart("create", file, source, note=f"Pass {calls}, {' '.join(then)}"))
        proposal.notes.insert(0, f"Pass {calls} of {file}, {' '.join(then)}")
        if folder not in {None, self.original.config.parent}:  # Neither a trial nor a patch needs pairs.
            self._add_pairs(proposal, functions, module)

    def needs_reindex(self, changes: Changes, functions: Functions) -> bool:
        own = {change.fix for change in changes} - set(self.step_names)
        return "document" in functions.sides or not all(map(self.keeps_the_index, own))

    def functions(self, changes: Changes) -> Functions:
        lines = {
            name: list(STEPS[name].lines({tag: self._samples[tag] for tag in tags}))
            for name in self.step_names
            if (tags := changes.languages_with(name))
        }
        return Functions(lines, self.original.every_language)

    def declare_parity(self, proposal: Proposal, functions: Functions) -> None:
        """Says so in the keys if documents now get terms that queries do not."""
        if not functions.expands_documents:
            return
        for tag, keys in proposal.keys.items():
            declared = keys.get("parity") or self.original.backend.default_parity(tag).parity
            if declared == "identical":
                keys |= EXPANSION
            elif isinstance(declared, dict):
                keys["parity"] = declared
                declare_expansion(keys, (), [*declared, *self.field_names(tag)], EXPANSION["reason"])

    def _takes_quotes(self) -> bool:
        """Asks the engine. Where it reads quotes as text, a quoted query would find nothing at all."""
        backend = cast("Backend[Any]", self.original.backend)
        for case in self.original.cases[:1]:
            document = backend.prepared(Document(PLAIN_WORD, case.lang))
            query = backend.prepared(Query(f'"{PLAIN_WORD}"', case.lang))
            if isinstance(document, Document) and isinstance(query, Query):
                (seen,) = backend.observe([Trial((document,), (query,))])
                return any(isinstance(answer, Answer) and answer.scores for answer in seen.queries)
        return False

    def _step_fix(self, name: str) -> Fix:
        suited = [tag for tag in self.original.languages if any(STEPS[name].lines({tag: self._samples[tag]}))]
        beside = _BESIDE.get(name) if _BESIDE.get(name) in self.step_names else None
        return Fix(name, suited, beside, _REPLACES.get(name, ()), self.step_needs.get(name, ()))

    def free_file_stem(self, wanted: str, proposal: Proposal) -> str:
        """Names a new module, which must hide none that the target names, and overwrite no file of the user's."""
        values: list[Any] = [value for keys in proposal.keys.values() for value in keys.values()]
        taken = {code_parts(value)[1] for value in values if isinstance(value, str)}
        return free_name(wanted, taken | {path.stem for path in self.original.config.parent.glob(f"{wanted}*")})

    def add_script(self, proposal: Proposal, name: str, script: str, note: str) -> None:
        """Adds statements for the database, as a file like `name`, whose ending says what they are written in."""
        stem, dot, ending = name.partition(".")
        file = free_name(stem, [taken.partition(".")[0] for taken in proposal.files]) + dot + ending
        proposal.files[file] = proposal.abridged[file] = script
        proposal.patch.append(PatchPart("run", file, script, note=note))
        proposal.notes.append(f"Run {file}. {note}")

    def _add_pairs(self, proposal: Proposal, functions: Functions, module: str) -> None:
        pairs = pairs_of(functions, self._pair_texts(functions))
        changed = list(filter(_is_changed, pairs))
        lines = ",\n".join(json.dumps(pair, ensure_ascii=False) for pair in spread(changed or pairs, _MOST_PAIRS))
        proposal.files[f"{module}.pairs.json"] = f"[\n{lines}\n]\n"
        if self.original.has_javascript:
            proposal.notes.insert(1, f"To port the steps to another language, test against {module}.pairs.json.")
            return
        differing = differing_in_javascript(functions.javascript(), pairs)
        if differing is None:
            state = "it was not run, for want of a working Node.js"
        elif differing:
            state = (
                f"in Node.js it differs on {len(differing):,} of {len(pairs):,} texts, such as {differing[0]['text']!a}"
            )
        else:
            state = f"it was not run on the engine, but in Node.js it gave the same output for all {len(pairs):,} texts"
        proposal.notes.insert(
            1,
            f"The proof is of the Python. {module}.mjs has the same steps in JavaScript: {state}. "
            f"To port them to another language, test against {module}.pairs.json.",
        )

    def _pair_texts(self, functions: Functions) -> Iterator[tuple[str, str]]:
        for tag, texts in self._texts.items():
            yield from ((tag, STEPS[name].example) for name in functions.fixes)
            yield from ((tag, text) for text in texts if len(text) <= _LONGEST_PAIR)


def _before(own_code: str | list[str] | None, new_code: str) -> str | list[str]:
    if not own_code:
        return new_code
    return [new_code, *own_code] if isinstance(own_code, list) else [new_code, own_code]


def _is_changed(pair: Pair) -> bool:
    return not pair["text"] == pair["document"] == pair["query"]
