"""What every server's scratch space has in common: its name, its ownership marker, and when it is a leftover."""

import json
import re
import secrets
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from typing import Annotated, Any

from msgspec import Meta

from conformance.config.targets import Target
from conformance.model.errors import ConformanceError, ServerFaultError
from conformance.plugin.protocol import Backend, S
from conformance.process.signals import uninterrupted

MARKER = "analyzer_conformance_scratch"
LEFTOVER_SECONDS = 24 * 60 * 60
DEFAULT_PREFIX = "conformance-"
ScratchPrefix = Annotated[str, Meta(description="How the names of scratch indexes start.")]


def require_prefix(prefix: str, signs: str = "._-") -> None:
    if not re.fullmatch(f"[a-z0-9][a-z0-9{signs}]{{0,199}}", prefix):
        others = " ".join(signs)
        raise ValueError(f"`scratch_prefix` takes lower-case letters and digits, and after the first also {others}")


def scratch_name(prefix: str) -> str:
    return prefix + secrets.token_hex(10)


def new_marker(name: str) -> dict[str, Any]:
    return {"version": 1, "index": name, "created": int(time.time())}


def is_leftover(name: str, prefix: str, marker: object) -> bool:
    """A killed run's. A marker names its own index, so a copy that someone made of one is left alone."""
    if not (isinstance(marker, dict) and marker.get("index") == name and name.startswith(prefix)):
        return False
    return isinstance(created := marker.get("created"), int | float) and time.time() - created > LEFTOVER_SECONDS


class ScratchSpace(ABC):
    """The scratch tables or indexes in one place of a server. `names` are those that may exist and are ours."""

    prefix = "conformance_"

    def __init__(self) -> None:
        self.names: list[str] = []
        self._may_drop = False

    @abstractmethod
    def delete(self, name: str) -> None:
        """Removes one from the server. It is no error if there is none of that name."""

    @abstractmethod
    def markers(self) -> Iterable[tuple[str, str]]:
        """Gives the name of each that starts with `prefix`, with the text in its marker's place."""

    def new(self, create: Callable[[str, str], object]) -> str:
        """`create` gets a name and a marker's text, and must store both in one step."""
        name = scratch_name(self.prefix)
        if not self._may_drop:  # A user who may not drop one must not make one.
            self.delete(name)
            self._may_drop = True
        self.names.append(name)
        uninterrupted(lambda: create(name, json.dumps(new_marker(name))))
        return name

    def drop(self, name: str) -> None:
        self.delete(name)
        self.names.remove(name)

    def drop_all(self) -> None:
        for name in list(self.names):
            self.drop(name)

    def drop_leftovers(self) -> None:
        for name, marker in list(self.markers()):
            with suppress(json.JSONDecodeError):
                if is_leftover(name, self.prefix, json.loads(marker)):
                    self.delete(name)


class ScratchBackend(Backend[S]):
    """`close` runs what was put on `cleanup`, and names the scratch space that it could not remove."""

    def __init__(self, target: Target) -> None:
        super().__init__(target)
        self.cleanup = ExitStack()

    @abstractmethod
    def left_behind(self) -> Iterable[str]: ...

    def close(self) -> None:
        try:
            self.cleanup.close()
        except ConformanceError as error:
            listed = ", ".join(dict.fromkeys(self.left_behind()))
            raise ServerFaultError(
                f"{error.message}; scratch space may be left ({listed}), and a run a day from now removes it"
            ) from None
