"""What JavaScript threw. As with a Python exception, a report gets its kind and place, and never its message."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from conformance.config.foreign_errors import ON_STANDARD_ERROR, print_foreign
from conformance.model.errors import Location


class ThrownError(Exception):
    def __init__(self, thrown: Mapping[str, Any]) -> None:
        super().__init__(thrown["message"])
        place = f" at {Location(Path(thrown['file']), thrown['line'])}" if "file" in thrown else ""
        self.kind_and_place = f"{thrown['kind']}{place}"
        self._harmless_message = thrown.get("harmlessMessage")

    def described(self) -> str:
        """Returns the kind of the error and its place, and prints its message."""
        if self._harmless_message:
            return f"{self.kind_and_place}: {self._harmless_message}"
        if not str(self):
            return self.kind_and_place
        print_foreign(self.kind_and_place, str(self))
        return f"{self.kind_and_place} ({ON_STANDARD_ERROR})"
