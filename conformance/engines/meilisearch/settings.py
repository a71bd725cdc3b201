"""The keys of a `meilisearch` target."""

from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta

from conformance.config.settings import Body, Settings
from conformance.plugin.scratch import DEFAULT_PREFIX, ScratchPrefix, require_prefix

DEFAULT_URL = "${MEILI_URL:-http://localhost:7700}"


class MeilisearchSettings(Settings, frozen=True, kw_only=True):
    alternatives = (({"settings"}, {"index"}), ({"field"}, {"document"}))

    url: Annotated[str, Meta(description="The server's address.")]
    settings: Annotated[Path | None, Meta(description="The index's settings, as a JSON file.")] = None
    index: Annotated[str | None, Meta(description="A live index, whose settings are read and copied.")] = None
    field: Annotated[str | None, Meta(description="The attribute for the text. Default: the first searchable.")] = None
    document: Annotated[Body | None, Meta(description="The application's document, with {text} and {lang}.")] = None
    query: Annotated[Body | None, Meta(description="The application's search, with {query} and {locale}.")] = None
    scratch_prefix: ScratchPrefix = DEFAULT_PREFIX
    api_key: Annotated[str | None, Meta(description="An API key; write it as ${NAME}.")] = None
    ca_file: Annotated[Path | None, Meta(description="The PEM file of the server's certificate authority.")] = None

    def __post_init__(self) -> None:
        if self.settings and self.index:
            raise ValueError("give either `settings` or `index`")
        if self.query and "{query}" not in str(self.query.template.get("q")):
            raise ValueError('`query` must hold q: "{query}"')
        if self.document and self.field:
            raise ValueError("`document` says where the text goes, so leave `field` out")
        if self.document and not self.document.mentions("text"):
            raise ValueError('`document` must hold "{text}" where the text goes')
        if self.query and (name := _model_parameter(self.query.template)):
            raise ValueError(
                f"in `query`, `{name}` lets a model decide the hits, and no case is sent to one; "
                "leave it out to test the keyword search alone"
            )
        require_prefix(self.scratch_prefix, "_-")


def _model_parameter(query: dict[str, Any]) -> str | None:
    hybrid = query.get("hybrid")
    is_keywords_only = isinstance(hybrid, dict) and hybrid.get("semanticRatio") == 0
    names = ("personalize",) if is_keywords_only else ("hybrid", "vector", "media", "personalize")
    return next((name for name in names if query.get(name) is not None), None)
