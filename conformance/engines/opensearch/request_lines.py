"""What the line above a pasted request says: where it goes, and through which pipeline."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote

from conformance.config.settings import Body

_OF_ANY_REQUEST = r"pretty|human|error_trace|filter_path|format|timeout|routing"
# These page or present the hits, or say how the work is shared out.
_KEEP_THE_HITS = re.compile(
    rf"{_OF_ANY_REQUEST}|from|size|scroll|_source(_includes|_excludes)?|stored_fields|docvalue_fields|explain|version"
    r"|seq_no_primary_term|track_(scores|total_hits)|rest_total_hits_as_int|typed_keys|stats|request_cache|preference"
    r"|search_type|allow_(no_indices|partial_search_results)|ignore_(unavailable|throttled)|expand_wildcards"
    r"|batched_reduce_size|max_concurrent_shard_requests|pre_filter_shard_size|ccs_minimize_roundtrips|phase_took"
    r"|include_named_queries_score|verbose_pipeline|cancel_after_time_interval"
)
_KEEP_THE_DOCUMENT = re.compile(
    rf"{_OF_ANY_REQUEST}|refresh|op_type|version(_type)?|if_(seq_no|primary_term)|wait_for_active_shards"
    r"|require_(alias|data_stream)"
)
_SEARCH = re.compile(r"(?:(?P<target>[^/]+)/)?_(?:search|count|async_search)")
_WRITE = re.compile(r"(?P<target>[^/]+)/(?:_doc|_create)(?:/[^/]+)?")


class RequestLine(NamedTuple):
    """`target` lists indexes, aliases or patterns, with commas."""

    target: str = ""
    pipeline: str | None = None


def search_line(query: Body | None) -> RequestLine:
    """Raises `ValueError` for a line that cannot be honoured."""
    return _read(query, "query", _SEARCH, "GET INDEX/_search", "search_pipeline", _KEEP_THE_HITS)


def write_line(document: Body | None) -> RequestLine:
    """Raises `ValueError` for a line that cannot be honoured."""
    return _read(document, "document", _WRITE, "POST INDEX/_doc", "pipeline", _KEEP_THE_DOCUMENT)


def _read(
    body: Body | None, key: str, endpoint: re.Pattern[str], example: str, pipeline_key: str, harmless: re.Pattern[str]
) -> RequestLine:
    if not (body and body.address):
        return RequestLine()
    path, _, written = re.sub(r"^https?://[^/]*", "", body.address).partition("?")
    if not (found := endpoint.fullmatch(path.strip("/"))):
        raise ValueError(f"`{key}`: a request to `{path}` cannot be tested; give one like `{example}`")
    parameters = dict(parse_qsl(written, keep_blank_values=True))
    pipeline = parameters.pop(pipeline_key, None)
    if other := next((name for name in parameters if not harmless.fullmatch(name)), None):
        raise ValueError(
            f"`{key}`: the parameter `{other}` of the request line cannot be tested; "
            "correct it, or say the same in the body"
        )
    return RequestLine(unquote(found["target"] or ""), pipeline)
