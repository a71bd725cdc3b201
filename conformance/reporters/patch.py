"""A patch as text. Each part stands between fences, under a line that says where it goes."""

import json
import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from conformance.languages.tags import ALL
from conformance.model.patch import Action, KeyPath, PairPatch, Patch, PatchPart, SideEffects
from conformance.model.shell import command_line
from conformance.reporters.document import Block, Detail, Gap, Line
from conformance.reporters.invocation import program
from conformance.reporters.spans import Name, Pasted, Prose, Quoted, Styled, Words, names
from conformance.reporters.writers import plain

_VERBS: dict[Action, str] = {
    "merge": "Merge into ",
    "replace": "Replace in ",
    "append": "Add to the list in ",
    "remove": "Remove from the list in ",
    "elements": "Put into ",
    "create": "Create ",
}
_MOST_LINES, _MOST_CHARACTERS = 200, 16_000
_SYNTAX_OF_SUFFIX = {".py": "python", ".js": "js", ".mjs": "js", ".cjs": "js", ".json": "json", ".sql": "sql"}


def patch_blocks(patch: Patch) -> Iterator[Block]:
    """The lines of a part are neither wrapped nor indented, so that they can be pasted."""
    for number, part in enumerate(patch.parts):
        if number:
            yield Gap()
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", part.text))])
        yield Line([_where(part), ":"], "strong")
        yield Line(Pasted(fence + _syntax(part)), "muted")
        yield from (Line(Pasted(line)) for line in part.text.rstrip("\n").split("\n"))
        yield Line(Pasted(fence), "muted")
        if part.note:
            yield Line(Prose(part.note))


def patch_text(patch: Patch) -> str:
    """Gives the text of a patch file, which is Markdown."""
    changes = [Line(["- ", Name(name), ": ", Prose(summary)]) for name, summary in patch.changes.items()]
    return plain.write([*changes, Gap(), *patch_blocks(patch)]) + "\n"


def pair_patch_blocks(found: PairPatch) -> Iterator[Block]:
    """Ends the report of `explain`."""
    if not (patch := found.patch):
        if found.obstacle:
            yield Line([Styled("NO PATCH", "warning"), ": none could be tried: ", Prose(found.obstacle, 600)])
        else:
            yield Line([Styled("NO PATCH", "warning"), f": of {found.tried:,} changes, none mends this pair."])
        yield Line("A remedy above is general advice, and has not been shown to work here.", "muted")
        return
    yield Line([Styled("PATCH", "passed"), ": ", Prose("; ".join(patch.changes.values())), "."])
    if found.policies:
        yield Line("It changes a policy of your search, so decide whether you want that for every query.", "warning")
    if found.is_last_resort:
        yield Line("It is a last resort: a rule for these very words or signs, which mends no others.", "warning")
    yield Gap()
    if patch.lines > _MOST_LINES or patch.characters > _MOST_CHARACTERS:
        yield Line(f"It is too long to show, with {patch.characters:,} characters. The command below writes it.")
    else:
        yield from patch_blocks(patch)
    yield Gap()
    yield Line("With it, the engine gives the wanted answer.")
    yield from _side_effects(found.side_effects)
    if ALL in found.untried_languages:
        yield Line("It was not tried in the target's other languages.")
    elif found.untried_languages:
        yield Line(["It was not tried in the target's other languages: ", names(found.untried_languages), "."])
    if patch.needs_reindex:
        yield Line("Where it changes how documents are analysed, index them again.", "muted")
    yield Line(Styled(Name(command_line([*program(), *found.command[1:]])), "command"), label="prove it on all cases")


def _side_effects(effects: SideEffects | None) -> Iterator[Block]:
    if not (effects and effects.searches):
        yield Line("It was tried on this pair alone.")
        return
    counts = (
        f"Of {effects.searches:,} sampled built-in searches, it mends {effects.mended:,} and breaks {effects.broken:,}"
    )
    yield Line(f"{counts}:", "warning") if effects.broken else Line(f"{counts}.")
    for search in effects.examples:
        verb = " wrongly finds " if search.is_false_hit else " no longer finds "
        yield Detail([Quoted(search.query), verb, Quoted(search.document)])


def _where(part: PatchPart) -> Words:
    if part.action == "run":
        return ["Run on ", Prose(part.place or "your database")]
    words: list[Words] = [_VERBS[part.action], Prose(part.place) if part.place else Name(part.file)]
    if part.at:
        words += [", at ", Name(_dotted(part.at))]
    if part.action == "elements":
        words.append(" (each element replaces the one of its name, or is new)")
    if part.action == "merge" and re.search(r": null\b", part.text):
        words.append(" (null removes a key)")
    return words


def _dotted(path: KeyPath) -> str:
    return "".join(map(_step, path)).removeprefix(".")


def _step(key: str | int) -> str:
    is_plain = isinstance(key, str) and re.fullmatch(r"[\w-]+", key)
    return f".{key}" if is_plain else f"[{json.dumps(key, ensure_ascii=False)}]"


def _syntax(part: PatchPart) -> str:
    if part.action == "create":
        return _SYNTAX_OF_SUFFIX.get(PurePosixPath(part.file).suffix, "text")
    if part.action == "run":
        return _SYNTAX_OF_SUFFIX.get(PurePosixPath(part.file).suffix, "sql")
    if part.action == "elements":
        return "xml"
    return "json" if part.text.startswith(("{", "[", '"')) else "yaml"
