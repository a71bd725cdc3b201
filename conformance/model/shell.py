"""Commands as a person pastes them into this platform's shell."""

import os
import re
import shlex
from collections.abc import Iterable

IS_WINDOWS = os.name == "nt"


def command_line(arguments: Iterable[str]) -> str:
    return " ".join(map(_windows_word if IS_WINDOWS else shlex.quote, arguments))


def _windows_word(argument: str) -> str:
    """Unlike `subprocess.list2cmdline`, it also quotes the shell's own signs, such as `&` and `|`."""
    if re.fullmatch(r"[\w./\\:=-]+", argument):
        return argument
    # Backslashes escape only before a quote. A doubled quote leaves cmd.exe inside the quoted text.
    return '"' + re.sub(r'(\\+)(?="|\Z)', r"\1\1", argument).replace('"', '""') + '"'
