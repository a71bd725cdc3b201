"""A random sample of a live index, which is only searched."""

from collections.abc import Iterator
from contextlib import closing
from typing import Any
from urllib.parse import quote

from conformance.backend.protocol import Backend
from conformance.engines.opensearch.cluster import Cluster, Json, refusal_in
from conformance.engines.opensearch.settings import OpenSearchSettings
from conformance.model.corpus import CorpusOptions
from conformance.model.errors import ConformanceError

_DOCUMENTS_PER_REQUEST = 500


def sample_rows(
    backend: Backend[OpenSearchSettings], index: str, options: CorpusOptions, size: int, seed: int
) -> Iterator[tuple[bool, str, str]]:
    settings = next(iter(backend.configured.values()))
    _, texts, langs = options.names()
    with closing(Cluster.of(settings)) as cluster:

        def search(body: Json) -> list[Json]:
            # One copy of each shard answers every time, so that a seed gives the same documents again.
            reply = cluster.request(
                "POST", f"/{quote(index, safe=',*')}/_search", body, params={"preference": "sample"}
            )
            if refusal := refusal_in(reply):
                raise ConformanceError(f"cannot sample the index {index}: {refusal.reason}")
            return list(reply["hits"]["hits"])

        shuffled = {"function_score": {"random_score": {"seed": seed, "field": "_seq_no"}, "boost_mode": "replace"}}
        drawn = search({"size": size, "query": shuffled, "_source": False, "track_total_hits": False})
        for start in range(0, len(drawn), _DOCUMENTS_PER_REQUEST):
            wanted = [(hit["_index"], hit["_id"]) for hit in drawn[start : start + _DOCUMENTS_PER_REQUEST]]
            # An alias may stand for several indexes, which may use the same ids.
            body = {"size": size, "query": {"ids": {"values": [name for _, name in wanted]}}, "_source": texts + langs}
            found = {(hit["_index"], hit["_id"]): hit.get("_source", {}) for hit in search(body)}
            for source in (found[key] for key in wanted if key in found):
                yield len(drawn) < size, _first(source, texts), _first(source, langs)


def _first(source: Json, names: tuple[str, ...]) -> str:
    return next(filter(None, ("\n".join(_strings(source, name)) for name in names)), "")


def _strings(value: Any, path: str) -> Iterator[str]:
    """The values at a dotted path, through objects, arrays and keys that hold dots themselves."""
    if isinstance(value, list):
        for item in value:
            yield from _strings(item, path)
    elif isinstance(value, dict):
        for key, inner in value.items():
            if path == key or path.startswith(f"{key}."):
                yield from _strings(inner, path[len(key) + 1 :])
    elif isinstance(value, str) and not path:
        yield value
