"""What may be said of a fault in code that is not ours.

Its message can hold a secret that we never saw, and reports are uploaded and kept. So a report gets only the kind of
exception and its place. The message goes to standard error, with whatever looks like a secret hidden.
"""

import os
import re
import sys
import traceback
from contextlib import suppress
from pathlib import Path

from conformance.config.environment import Environment
from conformance.model.errors import Location

ON_STANDARD_ERROR = "see standard error"
_MOST_MESSAGES, _LONGEST_MESSAGE = 5, 2_000
_PACKAGE, _STANDARD_LIBRARY = Path(__file__).parent.parent, Path(os.__file__).parent
# A quoted value is part of its word, as in `password='two words'`.
_WORD = re.compile(r"(?: ?=\s*(?:'(?:\\.|[^'\\])*')?|\S)+")
_SECRET_NAME = r"pass(?:w(?:or)?d|phrase)?|pwd|secret|token|key|credentials?|auth(?:orization)?|cookie|sig(?:nature)?"
_BEFORE_A_VALUE = r"""["']?\s*[:=]\s*|["'], *"""
_VALUE = r"""b?"(?:\\.|[^"\\])*"|b?'(?:\\.|[^'\\])*'|(?:\w+ +(?=\*\*\*)|Token +)?[^\s,;&'"})]+"""
# In each of these, the first group stays and the rest is hidden.
_SECRET_SHAPES = [
    re.compile(r"\b((?:Bearer|Basic|ApiKey) +)[^\s'\"]+"),
    re.compile(rf"((?:{_SECRET_NAME})(?:{_BEFORE_A_VALUE}))(?:{_VALUE})", re.IGNORECASE),
    re.compile(r"([?&][\w.-]+=)[^\s&'\"]+"),
    re.compile(r"(://[^\s:/@]*:)\S{0,500}(?=@)"),
    re.compile(r"()(?<![\w+=-])(?=[\w+=-]{20})(?=[A-Za-z_+=-]*\d)[\w+=-]+", re.ASCII),
]
_printed: set[str] = set()
_targets_secrets = Environment()


def kind_and_place(error: BaseException) -> str:
    """Returns what tells this exception from others, without its message."""
    kind = type(error).__name__
    if kind.lower() == "error":  # As `re` and `csv` name theirs.
        kind = f"{type(error).__module__}.{kind}"
    return f"{kind}{_place(error)}"


def described(error: BaseException) -> str:
    """Returns the kind of the exception and its place, and prints its message."""
    source = kind_and_place(error)
    if harmless := _harmless_message(error):
        return f"{source}: {harmless}"
    if not str(error):
        return source
    print_foreign(source, str(error))
    return f"{source} ({ON_STANDARD_ERROR})"


def print_foreign(source: str, message: str) -> None:
    """Prints the first few distinct messages, each on one line that neither a terminal nor a CI runner acts on."""
    if len(_printed) >= _MOST_MESSAGES or message in _printed:
        return
    _printed.add(message)
    line = " ".join(without_secrets(message[: 4 * _LONGEST_MESSAGE]).split())[:_LONGEST_MESSAGE]
    line = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in line).replace("##", "#\\x23")
    with suppress(OSError, ValueError):  # The application has closed it.
        print(f"{source}: {line}", file=sys.stderr)


def start_printing(secrets: Environment) -> None:
    """Lets a target, or the next part of its run, print messages of its own, without the secrets that its keys hold."""
    global _targets_secrets
    _targets_secrets = secrets
    _printed.clear()


def without_secrets(message: str) -> str:
    """Hides the known secrets, and what has the shape of one. An unknown secret that looks like a word stays."""
    environment = Environment()
    environment.add(_targets_secrets)
    for part in _WORD.findall(message):
        environment.keep_secrets_of(part)
    environment.keep_secrets_among(os.environ)
    message = environment.redact(message)
    for shape in _SECRET_SHAPES:
        message = shape.sub(r"\1***", message)
    return message


def _harmless_message(error: BaseException) -> str | None:
    """Python's own errors about the code hold names, and no values."""
    if isinstance(error, ModuleNotFoundError) and error.name:
        return f"No module named {error.name!r}"
    if isinstance(error, NameError) and error.name:
        return f"name {error.name!r} is not defined"
    return None


def _place(error: BaseException) -> str:
    """Returns the last line of the application that ran or, if it is installed as a library is, the first."""
    frames = [Location(Path(frame.filename), frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    frames = [frame for frame in frames if frame.path.suffix == ".py" and not frame.path.is_relative_to(_PACKAGE)]
    installed = [frame for frame in frames if {"site-packages", "dist-packages"} & set(frame.path.parts)]
    local = [frame for frame in frames if frame not in installed and not frame.path.is_relative_to(_STANDARD_LIBRARY)]
    if local:
        return f" at {local[-1]}"
    return f" at {installed[0]}" if installed else ""
