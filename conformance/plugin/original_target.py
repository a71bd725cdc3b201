"""The user's target as plain keys that mean the same in another folder, and that hold no secret."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Protocol

from msgspec.structs import astuple

from conformance.config.environment import VARIABLE, Environment, escaped, has_variable
from conformance.config.json_text import parse_request
from conformance.config.profiles import PROFILE_FILE
from conformance.config.settings import Body, Settings, as_json
from conformance.config.targets import Target
from conformance.config.user_code import Code
from conformance.config.validation import is_nothing
from conformance.config.yaml_file import Unquoted, YamlMap, read_yaml
from conformance.languages.tags import ALL, best_match
from conformance.model.cases import Case
from conformance.model.files import read_bytes
from conformance.model.trials import DeclaredParity

PROFILE_COPY = "profile"
_SECRET_HOLDERS = {
    "password": "SEARCH_PASSWORD",
    "api_key": "SEARCH_API_KEY",
    "url": "SEARCH_URL",
    "dsn": "DATABASE_URL",
}


class TargetSettings(Protocol):
    """The part of a backend that knows its target's keys."""

    target: Target

    @property
    def settings_type(self) -> type[Settings]: ...

    def settings(self, lang: str) -> Any: ...

    def default_parity(self, lang: str) -> DeclaredParity: ...


class OriginalTarget:
    """`languages` are the tags that may get keys of their own: the listed ones, and those that `all` stands for.

    `idle` are the listed ones without a case. `variables` say which key's secret each new `${NAME}` stands for.
    """

    def __init__(self, backend: TargetSettings, config: Path, cases: list[Case]) -> None:
        self.backend = backend
        self.target = target = backend.target
        self.cases = cases
        self.config = config
        self._tree = read_yaml(self.config)
        self.written: YamlMap = self._tree["targets"][target.name]
        self._as_written = dict(_references(self.written))
        self._profiles: dict[Path, str] = {}
        self._secrets: dict[str, str] = {}
        self.variables: dict[str, str] = {}
        spoken = sorted({case.lang for case in self.cases})
        asked = {*spoken, *(case.locale for case in self.cases)}
        self.idle = [tag for tag in target.languages if not target.selects(tag, asked)]
        self.languages = [tag for tag in target.languages if tag not in self.idle]
        for lang in spoken:
            listed = target.listed_as(lang) or ALL
            if listed == ALL or self.backend.settings(lang) != self.backend.settings(listed):
                self.languages.append(lang)

    @property
    def every_language(self) -> list[str]:
        """A change that is right in only one language must be kept from all of these, tried or not."""
        return [*self.languages, *self.idle]

    @property
    def has_javascript(self) -> bool:
        """Tells whether any key names a function in JavaScript."""
        values = (value for tag in self.every_language for value in astuple(self.backend.settings(tag)))
        codes = (value.code if isinstance(value, Body) else value for value in values)
        return any(isinstance(code, Code) and code.is_javascript for code in codes)

    def tag_of(self, lang: str) -> str:
        return best_match(lang, self.languages) or self.target.stand_ins.get(lang, lang)

    def keys(self, tag: str, folder: Path | None) -> dict[str, Any]:
        """The keys in effect, a profile's too, for a configuration in `folder`. With no folder, paths are absolute."""
        settings = self.backend.settings(tag)
        keys: dict[str, Any] = {}
        for key, (value, location) in self.target.keys(tag, self.backend.settings_type).items():
            kind, base = getattr(settings, key), location.path.parent
            if isinstance(kind, Body) and kind.code:
                kind = kind.code
            parts = kind if isinstance(kind, tuple) else [kind]
            is_text = any(isinstance(part, str | Path | Code) for part in parts)
            written = self._restored(value, key, is_body=isinstance(kind, Body), is_text=is_text)
            if isinstance(kind, Code) and isinstance(written, list):
                keys[key] = [self.path(step, base, folder) for step in written]
            elif isinstance(kind, Code | Path):
                keys[key] = self.path(written, base, folder)
            elif isinstance(kind, Body) and isinstance(written, str):
                keys[key] = parse_request(written, location).body
            elif isinstance(kind, dict) and any(isinstance(item, Path) for item in kind.values()):
                keys[key] = {name: self.path(file, base, folder) for name, file in written.items()}
            elif isinstance(kind, tuple) and any(isinstance(item, Path) for item in kind):
                keys[key] = [
                    self.path(one, base, folder) for one in ([written] if isinstance(written, str) else written)
                ]
            else:
                keys[key] = self._without_secret(key, written, value) if key in _SECRET_HOLDERS else written
        return keys

    def path(self, written: str, base: Path, folder: Path | None) -> str:
        """Relative while `folder` is inside the project, so that a clone of it runs too."""
        if Path(self.expanded(written)).is_absolute():
            return str(written)
        if base not in {self.config.parent, Path.cwd()}:
            copy = self._profiles.setdefault(base, PROFILE_COPY + "_" * len(self._profiles))
            return Path(copy, written).as_posix()
        base = base.resolve()
        is_inside = folder is not None and folder.resolve().is_relative_to(self.config.parent.resolve())
        start = os.path.relpath(base, folder.resolve()) if folder and is_inside else str(base)
        return Path(escaped(start), written).as_posix()

    def backend_name(self, folder: Path | None) -> str:
        """A backend's module may lie beside the user's configuration."""
        name = self.target.backend
        return self.path(escaped(name), self.target.location.path.parent, folder) if ":" in name else name

    def profile_files(self, keys: Iterable[dict[str, Any]]) -> dict[str, bytes]:
        """Copies of a profile's files, if these keys name one or a written module may import one."""
        named = json.dumps(list(keys))
        return {
            f"{copy}/{file.name}": read_bytes(file)
            for base, copy in self._profiles.items()
            if f'"{copy}/' in named or any(base.glob("*.py"))
            for file in sorted(base.iterdir())
            if file.is_file() and file.name not in {PROFILE_FILE, "baseline.yaml"}
        }

    def expanded(self, written: str) -> str:
        return str(Environment().expand(written, self.target.location))

    @contextmanager
    def secrets_in_environment(self) -> Iterator[None]:
        """For running a written configuration, in which variables stand for the literal secrets."""
        before = {name: os.environ.get(name) for name in self._secrets}
        os.environ.update(self._secrets)
        try:
            yield
        finally:
            for name, value in before.items():
                if value is None:
                    del os.environ[name]
                else:
                    os.environ[name] = value

    def _restored(self, value: Any, key: str, is_body: bool, is_text: bool) -> Any:
        if isinstance(value, dict):
            return {name: self._restored(item, name, is_body, is_text) for name, item in value.items()}
        if isinstance(value, list):
            return [self._restored(item, key, is_body, is_text) for item in value]
        if isinstance(value, Unquoted):
            is_typed = not is_text and json.dumps(as_json(value)) == value
            return as_json(value) if is_body or is_typed or is_nothing(value) else str(value)
        return self._as_written.get((key, value), escaped(value)) if isinstance(value, str) else value

    def _without_secret(self, key: str, written: str, value: str) -> str:
        literal = VARIABLE.sub(lambda variable: variable[2] or "", written)
        finder = Environment()
        finder.keep_secrets_of(literal, key)
        if finder.redact(literal) == literal:
            return written
        only = VARIABLE.fullmatch(written)
        name = only[1] if only else _SECRET_HOLDERS[key]
        while (self._secrets.get(name) or os.environ.get(name) or value) != value:
            name += "_FIXED"
        self._secrets[name], self.variables[name] = str(value), key
        return f"${{{name}}}"


def _references(node: Any, key: str = "", parent: YamlMap | None = None) -> Iterator[tuple[tuple[str, str], str]]:
    """Each text that holds a `${NAME}`, by its key and by what it expands to."""
    if isinstance(node, YamlMap):
        for name, value in node.items():
            yield from _references(value, name, node)
    elif isinstance(node, list):
        for item in node:
            yield from _references(item, key, parent)
    elif isinstance(node, str) and parent and has_variable(node):
        yield (key, Environment().expand(node, parent.location(key))), node
