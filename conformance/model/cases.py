"""A case: a document, and the queries that must find it or miss it."""

from typing import Literal

from msgspec import Struct

from conformance.model.errors import Location

CaseMode = Literal["all", "phrase", "prefix"]
Level = Literal["must", "should"]


class Case(Struct, frozen=True, kw_only=True, gc=False):
    """A case ready to run. `id` is the full id, `trap/lang/name`; only a user's file gives it a `location`."""

    id: str
    trap: str
    lang: str
    locale: str
    document: str
    match: tuple[str, ...] = ()
    no_match: tuple[str, ...] = ()
    outranks: tuple[str, ...] = ()
    mode: CaseMode = "all"
    level: Level = "must"
    why: str | None = None
    source: str | None = None
    location: Location | None = None

    @property
    def texts(self) -> tuple[str, ...]:
        """The document and each query, once each."""
        return tuple(dict.fromkeys((self.document, *self.match, *self.no_match)))
