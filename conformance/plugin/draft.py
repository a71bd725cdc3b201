"""A configuration that `init` is about to write."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from conformance.languages.tags import ALL

_USER_INFO = re.compile(r"(?<=://).*@", re.DOTALL)
_PASSWORD_PARAMETER = re.compile(r"password\s*=", re.IGNORECASE)


class Variable(str):
    """A `${NAME}` that is meant to be expanded. Any other text is written so that it stays as it is."""


@dataclass
class Keys:
    """Keys of a target or of one language. Values are plain data: text, numbers, lists and dicts.

    `comments` stand above the key that they name, and `note` above them all. `to_confirm` is written commented out.
    """

    values: dict[str, Any] = field(default_factory=dict)
    comments: dict[str, str] = field(default_factory=dict)
    to_confirm: dict[str, Any] = field(default_factory=dict)
    note: str | None = None


@dataclass
class DraftTarget:
    """`keys` holds `backend`. List every language found: the writer comments out those that have no cases.

    With no language left, the target takes `all`, and the user is told so. `guessed` has the keys whose values
    are only likely, each with a warning or an empty text. Reports call them a guess until the user confirms them.
    """

    name: str
    keys: Keys
    languages: dict[str, Keys] = field(default_factory=dict)
    guessed: dict[str, str] = field(default_factory=dict)


@dataclass
class Draft:
    """`warnings` are printed and head the file. `variables` maps each `${NAME}` that is used to what it must hold.

    `files` are written beside the configuration, by name.
    """

    targets: list[DraftTarget] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    variables: dict[str, str] = field(default_factory=dict)
    files: dict[str, str] = field(default_factory=dict)

    def ask_to_confirm_languages(self, target: DraftTarget) -> None:
        """For languages that were taken from names. A target with none takes `all`."""
        if target.languages:
            advice = f"its names point to {', '.join(target.languages)}; confirm that, and add your other languages."
        else:
            target.languages[ALL] = Keys()
            advice = "its names show no language; narrow `languages` to those that you serve."
        self.warnings.append(f"{target.name}: {advice}")

    def rename(self, target: DraftTarget, name: str) -> None:
        """Warnings start with their target's name, so they follow."""
        old = f"{target.name}: "
        self.warnings = [
            f"{name}: {text.removeprefix(old)}" if text.startswith(old) else text for text in self.warnings
        ]
        target.name = name

    def dsn(self, dsn: str, name: str = "DATABASE_URL") -> str:
        """Gives a DSN as a configuration may hold it. One with a password becomes a variable, and one without is
        the variable's default.
        """
        user_info = _USER_INFO.search(dsn)
        if (user_info and ":" in user_info[0]) or _PASSWORD_PARAMETER.search(dsn) or "}" in dsn:
            return variable(self, name, "the DSN that you gave")
        return Variable(f"${{{name}:-{dsn}}}")


def path_from(folder: Path, source: str | Path) -> str:
    """A path from the command line, as a configuration in `folder` must spell it."""
    try:
        return Path(os.path.relpath(source, folder)).as_posix()
    except ValueError:  # It is on another drive.
        return Path(source).absolute().as_posix()


def variable(draft: Draft, name: str, meaning: str) -> str:
    """`${NAME}`, which the user is told to set to `meaning`."""
    draft.variables[name] = meaning
    return Variable(f"${{{name}}}")


def url_keys(draft: Draft, url: str, prefix: str = "SEARCH") -> dict[str, str]:
    """The key `url`, and `username` and `password` as variables if the URL held them."""
    keys = {"url": _USER_INFO.sub("", url)}
    if keys["url"] != url:
        keys["username"] = variable(draft, f"{prefix}_USERNAME", "the user name in the URL that you gave")
        keys["password"] = variable(draft, f"{prefix}_PASSWORD", "the password in the URL that you gave")
    return keys
