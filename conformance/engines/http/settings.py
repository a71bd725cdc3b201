"""The keys of an `http` target: three requests, and what they share."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, field

from conformance import Settings
from conformance.engines.http.requests import AddRequest, RemoveRequest, SearchRequest

READ_ONLY_RATE, READ_ONLY_SEARCHES = 10.0, 3_000
IdType = Literal["text", "number", "uuid"]


class HttpSettings(Settings, frozen=True, kw_only=True):
    search: Annotated[SearchRequest, Meta(description="The request that searches for `{query}`, and its `ids`.")]
    add: Annotated[
        AddRequest | None, Meta(description="Indexes `{text}` as `{id}`. Without it, nothing is written.")
    ] = None
    remove: Annotated[RemoveRequest | None, Meta(description="Removes the document `{id}`.")] = None
    fields: Annotated[
        tuple[str, ...], Meta(description="The placeholders of `add` that take text, the main one first.")
    ] = ()
    id_type: Annotated[IdType, Meta(description="The kind of id that the application takes.")] = "text"
    headers: Annotated[dict[str, str], Meta(description="Headers of every request.")] = field(default_factory=dict)
    ca_file: Annotated[Path | None, Meta(description="The certificate authority to trust, in PEM form.")] = None
    wait: Annotated[float, Meta(gt=0, description="Seconds within which an added document must be found.")] = 30
    rate: Annotated[
        Annotated[float, Meta(gt=0)] | None, Meta(description=f"Searches a second. If read-only: {READ_ONLY_RATE:g}.")
    ] = None
    max_searches: Annotated[int, Meta(ge=1, description="The most searches of a read-only run.")] = READ_ONLY_SEARCHES

    def __post_init__(self) -> None:
        if (self.add is None) != (self.remove is None):
            raise ValueError("give both `add` and `remove`, or neither for a search that is only read")
        if taken := {"id", "lang", "locale"}.intersection(self.fields):
            raise ValueError(f"`fields` cannot have `{min(taken)}`, which is a placeholder of its own")
        if len(set(self.fields)) < len(self.fields):
            raise ValueError("`fields` names a field twice")
        for name in self.text_fields if self.add else ():
            if self.add and not self.add.mentions(name):
                raise ValueError(f"`add` must hold {{{name}}}, where the document's text goes")
        if self.add and "text" not in self.text_fields and self.add.mentions("text"):
            raise ValueError("with `fields`, `add` takes a placeholder for each field, and no {text}")

    @property
    def text_fields(self) -> tuple[str, ...]:
        return self.fields or ("text",)
