"""Printed commands that run where this one ran, even if `conformance` is not on PATH."""

import os
import shutil
import sys
import sysconfig
from pathlib import Path

from msgspec.structs import replace

from conformance.model.errors import shown_path
from conformance.model.result import Result

NAME = "conformance"


def program() -> list[str]:
    """The words that start this installation's command from the working folder."""
    started = Path(sys.argv[0] if sys.argv else "")
    is_module = started.parts[-2:] == (NAME, "__main__.py")
    if not is_module and started.stem != NAME:  # Another program has imported us.
        return [NAME]
    script = shutil.which(NAME, path=sysconfig.get_path("scripts") if is_module else started.absolute().parent)
    if script is None:
        return [sys.executable, "-m", NAME] if is_module else [NAME]
    if (on_path := shutil.which(NAME)) and Path(on_path).samefile(script):
        return [NAME]
    shown = shown_path(Path(script))
    return [str(Path(shown)) if "/" in shown else f".{os.sep}{shown}"]


def runnable_here(result: Result) -> Result:
    """A stored result says `conformance`, since it is read on other machines too."""
    words = program()
    targets = [replace(t, replay=[*words, *t.replay[1:]]) if t.replay[:1] == [NAME] else t for t in result.targets]
    return replace(result, targets=targets)
