"""A profile of an engine's own settings, with some of the shared steps in front of them."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from conformance.config.profile_export import as_yaml
from conformance.config.profiles import PROFILE_FILE
from conformance.languages import ALL, language_for, languages_among, with_varieties
from conformance.plugin.prepare.bindings import Bindings
from conformance.plugin.prepare.source import EXPANSION, MODULE, Functions
from conformance.plugin.prepare.steps import STEPS

# A step writes only those parts of its tables that its sample needs, and a profile must suit any text.
_EVERY_SCRIPT = "".join(map(chr, range(0x80, 0xAC01, 0x10)))


def preparation_profile(
    listed: Sequence[str], steps_of: Callable[[str], Collection[str]], keys_of: Callable[[str], Mapping[str, Any]]
) -> dict[str, str]:
    """Generates a profile's files. Both functions get each language's code, and `all` for any other language."""
    tags = [*(language.code for language in languages_among(listed)), ALL]
    samples = {tag: " ".join([_EVERY_SCRIPT, *language_for(tag).function_words]) for tag in tags}
    if unknown := {name for tag in tags for name in steps_of(tag)} - STEPS.keys():
        raise ValueError(f"there is no step `{min(unknown)}`")
    lines = {
        name: list(step.lines(suited))
        for name, step in STEPS.items()
        if (suited := {tag: sample for tag, sample in samples.items() if name in steps_of(tag)})
    }
    functions = Functions(lines, tags)
    bindings = Bindings(functions)
    keys = {
        tag: {**keys_of(tag)} | {f"prepare_{s}": f"{MODULE}:{bindings.name_for(s, tag, None)}" for s in functions.sides}
        for tag in tags
    }
    by_language = {tag: own for tag, own in keys.items() if tag == ALL or own != keys[ALL]}
    parity = EXPANSION if functions.expands_documents else {}
    return {
        PROFILE_FILE: as_yaml({**parity, "languages": with_varieties(by_language)}),
        f"{MODULE}.py": bindings.source(),
        f"{MODULE}.mjs": functions.javascript(),
    }
