"""Where a site's files come from."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import urlsplit

_DEFAULT_PORTS = {"http": 80, "https": 443}


class File(NamedTuple):
    """`aliases` are the addresses that redirect to it."""

    url: str
    content: bytes
    charset: str | None = None
    aliases: tuple[str, ...] = ()


class Origin(NamedTuple):
    scheme: str
    host: str
    port: int | None

    @classmethod
    def of(cls, url: str) -> "Origin":
        try:
            parts = urlsplit(url)
            return cls(parts.scheme, parts.hostname or "", parts.port or _DEFAULT_PORTS.get(parts.scheme))
        except ValueError:
            return cls("", "", None)


class Source(ABC):
    """`root` is the address of the site's top folder, and `name` is what the user called it."""

    name: str
    root: str
    credentials: tuple[str, str] | None = None

    def __init__(self) -> None:
        self.notes: list[str] = []
        self.is_whole = True

    @abstractmethod
    def pages(self, is_excluded: Callable[[str], bool]) -> list[File]:
        """Reads the HTML pages, those nearest to the top first. It may pass over an address that `is_excluded`."""

    @abstractmethod
    def read(self, url: str) -> File | None:
        """Gives None for a file that the site does not have."""

    @abstractmethod
    def close(self) -> None: ...
