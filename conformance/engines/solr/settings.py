"""The keys of a `solr` target."""

import re
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from conformance.config.settings import Body
from conformance.engines.solr.edismax import Edismax
from conformance.plugin.scratch import DEFAULT_PREFIX, ScratchPrefix, require_prefix
from conformance.plugin.waivers import WaiverSettings, how_to_waive

DEFAULT_URL = "${SOLR_URL:-http://localhost:8983/solr}"


class SolrSettings(WaiverSettings, frozen=True, kw_only=True):
    alternatives = (({"schema"}, {"collection"}),)

    url: Annotated[str, Meta(description="The server's address, which ends in /solr.")]
    schema: Annotated[Path | None, Meta(description="The schema file, with its resource files beside it.")] = None
    collection: Annotated[str | None, Meta(description="A live collection or core, whose schema is copied.")] = None
    field: Annotated[tuple[str, ...], Meta(description="The searched field or fields; each may end in ^boost.")] = ()
    params: Annotated[Body | None, Meta(description="The application's edismax parameters, such as qf and mm.")] = None
    added_fields: Annotated[tuple[str, ...], Meta(description="Fields asked in a second clause beside `params`.")] = ()
    document: Annotated[Body | None, Meta(description="The application's document, with {text} and {lang}.")] = None
    configsets: Annotated[Path | None, Meta(description="A standalone server's folder of config sets.")] = None
    scratch_prefix: ScratchPrefix = DEFAULT_PREFIX
    username: Annotated[str | None, Meta(description="For basic authentication.")] = None
    password: Annotated[str | None, Meta(description="For basic authentication; write it as ${NAME}.")] = None
    ca_file: Annotated[Path | None, Meta(description="The PEM file of the server's certificate authority.")] = None

    def __post_init__(self) -> None:
        if bool(self.schema) == bool(self.collection):
            raise ValueError("give one of `schema` (a file), `collection` (a live one) and `profile`")
        if self.document and not self.document.mentions("text"):
            raise ValueError('`document` must hold "{text}" where the text goes')
        require_prefix(self.scratch_prefix)
        if not (self.field or self.edismax):
            raise ValueError("give `field`, the searched field, or `params` with `qf`")
        if self.added_fields and not self.params:
            raise ValueError("`added_fields` go with `params`; without those, list every field in `field`")
        for name in self.field:
            if not re.fullmatch(r"[^\s^,*]+(\^[0-9]+(\.[0-9]+)?)?", name.strip()):
                raise ValueError(f"`field`: `{name}` is not a name or name^boost; write several as [title^2, body]")
        narrowing = self.edismax.narrowing if self.edismax else []
        if unseen := self.unwaived(narrowing):
            raise ValueError(
                f"in `params`, `{unseen[0]}` decides which documents are found, and cannot be tested; "
                f"to test the search without it, {how_to_waive(unseen)}"
            )

    @property
    def edismax(self) -> Edismax | None:
        return Edismax(self.params.template, self.field, self.added_fields) if self.params else None

    @property
    def boosts(self) -> dict[str, str]:
        """Each searched field's boost."""
        if edismax := self.edismax:
            return edismax.boosts
        return {name: boost or "1" for name, _, boost in (field.strip().partition("^") for field in self.field)}
