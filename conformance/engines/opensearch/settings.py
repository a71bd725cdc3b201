"""The keys of an `opensearch` or `elasticsearch` target."""

import re
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

from conformance.config.settings import Body
from conformance.engines.opensearch.query_function import SearchBody
from conformance.engines.opensearch.request_forms import as_request
from conformance.engines.opensearch.request_lines import search_line, write_line
from conformance.plugin.scratch import DEFAULT_PREFIX, ScratchPrefix, require_prefix
from conformance.plugin.waivers import WaiverSettings

DEFAULT_URL = "${SEARCH_URL:-http://localhost:9200}"
_PipelineFiles = Annotated[dict[str, Path], Meta(description="Ingest and search pipelines as JSON files, by name.")]


class OpenSearchSettings(WaiverSettings, frozen=True, kw_only=True):
    alternatives = (({"definition", "alias"}, {"index"}), ({"username", "password"}, {"api_key"}, {"aws_region"}))

    url: Annotated[str, Meta(description="The cluster's address.")]
    definition: Annotated[
        tuple[Path, ...], Meta(description="The index definition: a JSON file, or several that are joined.")
    ] = ()
    index: Annotated[str | None, Meta(description="A live index, whose definition is read and copied.")] = None
    alias: Annotated[str | None, Meta(description="The alias of `definition` that the application searches.")] = None
    pipelines: _PipelineFiles = msgspec.field(default_factory=dict)
    field: Annotated[tuple[str, ...], Meta(description="The searched field or fields; each may end in ^boost.")] = ()
    analyzer: Annotated[str | None, Meta(description="The analyzer of `field`, in place of the mapping's.")] = None
    search_analyzer: Annotated[str | None, Meta(description="The analyzer that the query names.")] = None
    document: Annotated[Body | None, Meta(description="The application's document, with {text} and {lang}.")] = None
    query: Annotated[
        SearchBody | None,
        Meta(description="The application's search, with {query} and {locale}, or the function that builds it."),
    ] = None
    scratch_prefix: ScratchPrefix = DEFAULT_PREFIX
    username: Annotated[str | None, Meta(description="For basic authentication.")] = None
    password: Annotated[str | None, Meta(description="For basic authentication; write it as ${NAME}.")] = None
    api_key: Annotated[str | None, Meta(description="An encoded API key; write it as ${NAME}.")] = None
    aws_region: Annotated[str | None, Meta(description="Signs requests for Amazon OpenSearch Service.")] = None
    ca_file: Annotated[Path | None, Meta(description="The PEM file of the cluster's certificate authority.")] = None

    def __post_init__(self) -> None:
        if self.definition and self.index:
            raise ValueError("give either `definition` or `index`")
        if self.alias and self.index:
            raise ValueError("`alias` goes with `definition`; give a live alias as `index`")
        if not (self.definition or self.index or self.analyzer or self.search_analyzer):
            raise ValueError("give `definition` (a file), `index` (a live one), `analyzer` or `profile`")
        if self.api_key and (self.username or self.password):
            raise ValueError("give either `username` and `password`, or `api_key`")
        if self.aws_region and (self.api_key or self.username or self.password):
            raise ValueError(
                "`aws_region` signs with AWS credentials, so leave out `username`, `password` and `api_key`"
            )
        if self.aws_region and not re.fullmatch(r"[a-z]+(-[a-z]+)+-\d+", self.aws_region):
            raise ValueError("`aws_region` must be a region's name, such as eu-west-1")
        if self.document and not self.document.mentions("text"):
            raise ValueError('`document` must hold "{text}" where the text goes')
        if self.query and not self.query.mentions("query"):
            raise ValueError('`query` must hold "{query}" where the searcher\'s words go')
        if self.query:
            request = as_request(self.query.template)
            if self.query.code and "suggest" in self.query.template.keys() - request.body.keys():
                raise ValueError("a suggester cannot be tested through a function; give its request as `query`")
            if self.query.code and self.search_analyzer:
                raise ValueError("a `query` function names its own analyzers, so leave `search_analyzer` out")
        search_line(self.query)
        write_line(self.document)
        require_prefix(self.scratch_prefix)
        for name in self.field:
            if not re.fullmatch(r"[^^,]+(\^\d+(\.\d+)?)?", name.strip()):
                raise ValueError(f"`field`: `{name}` is not a name or name^boost; write several as [title^2, body]")
