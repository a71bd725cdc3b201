"""Gives a profile its own copy of fault_chains.py, so that it runs wherever it is written out."""

from collections.abc import Sequence
from pathlib import Path

from conformance.config.profiles import WordLists
from conformance.model.errors import ConformanceError
from conformance.model.files import read_text
from conformance.reference import library_versions


def generate(_languages: Sequence[str], words: WordLists) -> dict[str, str]:
    library_versions()  # Names the install command where the extra is missing.
    if words:
        raise ConformanceError("this profile takes no word list")
    return {"fault_chains.py": read_text(Path(__file__).with_name("fault_chains.py"))}
