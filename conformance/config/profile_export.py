"""A profile as the user's own files, with a configuration that runs them."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml

from conformance.config.case_files import has_builtin_cases
from conformance.config.profiles import GENERATE, PROFILE_FILE
from conformance.languages.tags import ALL, best_match
from conformance.model.errors import ConformanceError, Location
from conformance.model.files import write_text


class _Loader(yaml.BaseLoader):
    """Only what is written back as it stood has a type: `no` is Norwegian, `off` a parity and `1.10` a version."""

    def construct_scalar(self, node: Any) -> Any:
        is_typed = not node.style and re.fullmatch(r"true|false|null|0|-?[1-9]\d{0,17}|-?\d\.\d{0,3}[1-9]", node.value)
        return yaml.safe_load(node.value) if is_typed else node.value


def export_profile(
    profile: Mapping[str, str],
    name: str,
    target: dict[str, Any],
    languages: Sequence[str],
    out: Path,
    notices: Mapping[str, str],
) -> list[Path]:
    """Write a profile's files, with its keys added to `target`, into `out`, which must be new or empty."""
    if out.is_dir() and any(out.iterdir()):
        raise ConformanceError("the folder is not empty; choose another --out", Location(out))
    files = dict(profile)
    keys = yaml.load(files.pop(PROFILE_FILE), _Loader)
    keys.pop(GENERATE, None)
    keys["languages"] = _selected(keys.pop("languages", None) or {}, languages)
    files["conformance.yaml"] = as_yaml({"targets": {name: target | keys}})
    files.update(notices)
    for file, text in files.items():
        write_text(out / file, text)
    return [out / file for file in files]


def as_yaml(keys: dict[str, Any]) -> str:
    return yaml.safe_dump(keys, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120)


def _selected(by_language: dict[str, Any], languages: Sequence[str]) -> dict[str, Any] | list[str]:
    """The keys of the listed languages, and of the profile's more specific tags that they select."""
    # To list a language without cases would make the first run incomplete.
    tested = {tag: keys for tag, keys in by_language.items() if tag != ALL and has_builtin_cases(tag)}
    selected = {tag: keys for tag, keys in tested.items() if best_match(tag, languages)}
    selected |= {tag: by_language.get(best_match(tag, by_language) or "") for tag in languages}
    return {tag: dict(keys or {}) for tag, keys in selected.items()} if any(selected.values()) else list(selected)
