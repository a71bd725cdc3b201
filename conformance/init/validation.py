"""Checks what an engine's `draft` returns, so that a plugin's slip is named and nothing is written."""

from conformance.model.errors import ConformanceError
from conformance.plugin.draft import Draft, DraftTarget, Keys
from conformance.plugin.returned_values import plain_data, require


def checked_draft(draft: Draft) -> Draft:
    require(draft, Draft, "the result")
    require(draft.targets, list, "`targets`")
    require(draft.warnings, list[str], "`warnings`")
    require(draft.variables, dict[str, str], "`variables`")
    require(draft.files, dict[str, str], "`files`")
    if not draft.targets:
        raise ConformanceError("; ".join(["it found no target in the source", *draft.warnings]))
    for target in draft.targets:
        require(target, DraftTarget, "a target")
        require(target.name, str, "a target's `name`")
        require(target.languages, dict[str, object], "a target's `languages`")
        require(target.guessed, dict[str, str], "a target's `guessed`")
        _check(target.keys, "a target's `keys`")
        for tag, keys in target.languages.items():
            _check(keys, f"the language {tag}")
        if "backend" not in target.keys.values:
            raise ConformanceError(f"the keys of the target {target.name} must hold `backend`")
    return draft


def _check(keys: Keys, what: str) -> None:
    require(keys, Keys, what)
    require(keys.comments, dict[str, str], "`comments`")
    require(keys.note or "", str, "`note`")
    require(keys.values, dict[str, object], "`values`")
    require(keys.to_confirm, dict[str, object], "`to_confirm`")
    keys.values, keys.to_confirm = plain_data(keys.values), plain_data(keys.to_confirm)
