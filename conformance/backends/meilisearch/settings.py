"""The keys of a `meilisearch` target."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta

from conformance.backends.scratch import DEFAULT_PREFIX, ScratchPrefix, require_prefix
from conformance.model.settings import Body, Settings


class MeilisearchSettings(Settings, frozen=True, kw_only=True):
    alternatives = (({"settings"}, {"index"}),)

    url: Annotated[str, Meta(description="The server's address.")]
    settings: Annotated[Path | None, Meta(description="The index's settings, as a JSON file.")] = None
    index: Annotated[str | None, Meta(description="A live index, whose settings are read and copied.")] = None
    field: Annotated[str | None, Meta(description="The attribute for the text. Default: the first searchable.")] = None
    query: Annotated[Body | None, Meta(description="The application's search, with {query} and {locale}.")] = None
    scratch_prefix: ScratchPrefix = DEFAULT_PREFIX
    api_key: Annotated[str | None, Meta(description="An API key; write it as ${NAME}.")] = None
    ca_file: Annotated[Path | None, Meta(description="The PEM file of the server's certificate authority.")] = None

    def __post_init__(self) -> None:
        if self.settings and self.index:
            raise ValueError("give either `settings` or `index`")
        if self.query and "{query}" not in str(self.query.template.get("q")):
            raise ValueError('`query` must hold q: "{query}"')
        require_prefix(self.scratch_prefix, "_-")
