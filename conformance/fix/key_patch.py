"""Changed keys as a patch of the configuration as it is written: shared keys, a language's own, and a profile's."""

import json
import re
from collections.abc import Iterator, Mapping
from copy import deepcopy
from typing import Any

import yaml
from msgspec.structs import replace

from conformance.config.json_text import parse_request
from conformance.config.settings import Body, as_json, is_request_text
from conformance.languages.tags import best_match, language_tag
from conformance.model.patch import KeyPath, PatchPart
from conformance.plugin.merge_patch import merge_patch, request_parts
from conformance.plugin.original_target import OriginalTarget

Keys = dict[str, Any]
_IN_THE_APPLICATION = "Your application's own request needs the same change."
_OF_ONE_LANGUAGE = re.compile(r"\{(lang|locale)\}")


class _Dumper(yaml.SafeDumper):
    """Writes code that has quotes, such as SQL, as a block, in which nothing is doubled or wrapped."""

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if value.count("'") > 1 else style)


def key_parts(original: OriginalTarget, wanted: Mapping[str, Keys], idle: Mapping[str, Keys]) -> list[PatchPart]:
    """`wanted` has all the keys that are to be in effect in each language. None stands for a key that is absent.

    `idle` has the keys in which a language that was not tried must not simply follow the others.
    """
    old = _WrittenTarget(original)
    new = _WrittenTarget(original)
    changes = {tag: _changed(old.in_effect(tag), old.parsed(keys)) for tag, keys in wanted.items()}
    followed = old.shared_among(changes)
    for tag, own in idle.items():
        changes[tag] = _changed(old.in_effect(tag), old.parsed(old.in_effect(tag) | followed | own))
    new.change(changes)
    file, at = str(original.config), ("targets", original.target.name)
    requests = list(_request_parts(file, at, old.shared, new.shared, old.request_keys))
    if old.is_a_list and old.by_language != new.by_language:  # A list is replaced whole.
        languages = new.by_language
    else:
        for tag in old.by_language:
            place = (*at, "languages", tag)
            requests += _request_parts(file, place, old.by_language[tag], new.by_language[tag], old.request_keys)
        languages = merge_patch(old.by_language, new.by_language)
    keys = merge_patch(old.shared, new.shared) | ({"languages": languages} if languages else {})
    if not keys:
        return requests
    plain = json.loads(json.dumps({"targets": {original.target.name: keys}}))  # Shared values would be aliases.
    text = yaml.dump(plain, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120)
    return [*requests, PatchPart("merge", file, text)]


def _changed(old: Keys, new: Keys) -> Keys:
    def is_the_same(one: Any, other: Any) -> bool:
        """One value may be written as a list of one, and one `parity` as the same for each field."""
        is_for_each = isinstance(one, str) and isinstance(other, dict) and all(own == one for own in other.values())
        return one in (other, [other]) or [one] == other or (is_for_each and bool(other))

    return {key: new.get(key) for key in {**new, **old} if not is_the_same(old.get(key), new.get(key))}


def _request_parts(file: str, at: KeyPath, old: Keys, new: Keys, request_keys: set[str]) -> Iterator[PatchPart]:
    """Gives the changes of the requests that stay where they are, and takes those changes out of `new`."""
    for key in sorted(request_keys & old.keys() & new.keys()):
        parts = request_parts(file, (*at, key), old[key], new[key])
        yield from parts[:-1]
        yield from (replace(last, note=_IN_THE_APPLICATION) for last in parts[-1:])
        new[key] = old[key]


class _WrittenTarget:
    """A target's layers as plain data. `by_language` has each tag as the user spelt it."""

    def __init__(self, original: OriginalTarget) -> None:
        self._original = original
        settings = [original.backend.settings(tag) for tag in original.target.languages]
        self.request_keys = {
            key for one in settings for key in one.__struct_fields__ if isinstance(getattr(one, key), Body)
        }
        self.shared = self.parsed(as_json(original.written))
        listed = self.shared.pop("languages")
        self.is_a_list = not isinstance(listed, dict)
        self.by_language: dict[str, Keys] = {}
        for item in listed if isinstance(listed, list) else [listed]:
            for tag, own in item.items() if isinstance(item, dict) else [(item, None)]:
                self.by_language[tag] = self.parsed(own or {})

    def parsed(self, keys: Keys) -> Keys:
        """Reads the requests that are given as text, and leaves out the keys that have no value."""
        location = self._original.target.location
        return {
            key: parse_request(value, location).body if key in self.request_keys and is_request_text(value) else value
            for key, value in keys.items()
            if value is not None
        }

    def in_effect(self, tag: str) -> Keys:
        return self._original.keys(tag, self._original.config.parent)

    def shared_among(self, changes: Mapping[str, Keys]) -> Keys:
        """Gives the changes that can be written once, for all languages."""
        first, *others = changes.values()
        shared = {key: value for key, value in first.items() if all(key in o and o[key] == value for o in others)}
        return shared if all(self._can_share(key, value, changes) for key, value in shared.items()) else {}

    def change(self, changes: Mapping[str, Keys]) -> None:
        shared = self.shared_among(changes)
        _update(self.shared, shared)
        # A tag that is not listed starts from the keys of the one that selects it, before those change.
        layers = {tag: self._layer(tag) for tag, changed in changes.items() if changed.keys() - shared.keys()}
        for tag, layer in layers.items():
            own = {key: value for key, value in changes[tag].items() if key not in shared}
            for key in [key for key, value in own.items() if value is None]:
                self._stop_inheriting(key, tag, layer)
            _update(layer, own)

    def _can_share(self, key: str, value: Any, changes: Mapping[str, Keys]) -> bool:
        """A key goes to all languages only if they have it in common today, those that were not tried too."""
        if any(key in own for own in self.by_language.values()) or (value is None and key not in self.shared):
            return False
        today = [self.in_effect(tag).get(key) for tag in (*changes, *self._original.idle)]
        is_by_language = self._original.idle and _OF_ONE_LANGUAGE.search(json.dumps(today[0]))
        return not is_by_language and all(one == today[0] for one in today)

    def _layer(self, tag: str) -> Keys:
        spelt = {language_tag(written): written for written in self.by_language}
        if tag not in spelt:
            self.by_language[tag] = deepcopy(self.by_language.get(spelt.get(best_match(tag, spelt) or "", ""), {}))
        return self.by_language[spelt.get(tag, tag)]

    def _stop_inheriting(self, key: str, tag: str, layer: Keys) -> None:
        """A language cannot unset what it inherits, so the other languages get the key, or the profile, themselves."""
        self._hand_down(key)
        if self._original.target.keys(tag)[key].location.path != self._original.config:
            self._hand_down("profile")
            layer.pop("profile", None)
            for name, value in self.in_effect(tag).items():
                if name not in self.shared:
                    layer.setdefault(name, value)

    def _hand_down(self, key: str) -> None:
        if key in self.shared:
            value = self.shared.pop(key)
            for own in self.by_language.values():
                own.setdefault(key, value)


def _update(layer: Keys, changes: Keys) -> None:
    for key, value in changes.items():
        if value is None:
            layer.pop(key, None)
        else:
            layer[key] = value
