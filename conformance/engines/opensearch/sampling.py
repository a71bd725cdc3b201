"""A random sample of a live index, which is only searched."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Any
from urllib.parse import quote

from conformance.backend.protocol import Backend
from conformance.backend.whole_corpus import LiveDocument
from conformance.engines.opensearch.cluster import Cluster, Json, refusal_in
from conformance.engines.opensearch.settings import OpenSearchSettings
from conformance.model.corpus import CorpusOptions
from conformance.model.errors import ConformanceError

_DOCUMENTS_PER_REQUEST = 500
_MOST_HITS = 10_000


def sample_rows(
    backend: Backend[OpenSearchSettings], index: str, options: CorpusOptions, size: int, seed: int
) -> Iterator[tuple[bool, str, str]]:
    with closing(Cluster.of(next(iter(backend.configured.values())))) as cluster:
        for is_whole, document in LiveDocuments(cluster, index, options).drawn(size, seed):
            yield is_whole, document.text, document.lang


class LiveDocuments:
    def __init__(self, cluster: Cluster, index: str, options: CorpusOptions) -> None:
        self._cluster, self._index = cluster, index
        _, self._texts, self._langs = options.names()

    def drawn(self, size: int, seed: int) -> Iterator[tuple[bool, LiveDocument]]:
        """Each with whether all were drawn."""
        shuffled = {"function_score": {"random_score": {"seed": seed, "field": "_seq_no"}, "boost_mode": "replace"}}
        drawn = self._search({"size": size, "query": shuffled, "_source": False, "track_total_hits": False})
        for start in range(0, len(drawn), _DOCUMENTS_PER_REQUEST):
            # An alias may stand for several indexes, which may use the same ids.
            wanted = [(hit["_index"], hit["_id"]) for hit in drawn[start : start + _DOCUMENTS_PER_REQUEST]]
            found = self._read([name for _, name in wanted])
            yield from ((len(drawn) < size, found[key]) for key in wanted if key in found)

    def with_ids(self, ids: Sequence[str]) -> Iterator[LiveDocument]:
        for start in range(0, len(ids), _DOCUMENTS_PER_REQUEST):
            yield from self._read(ids[start : start + _DOCUMENTS_PER_REQUEST]).values()

    def _read(self, ids: Sequence[str]) -> dict[tuple[str, str], LiveDocument]:
        body = {"size": _MOST_HITS, "query": {"ids": {"values": list(ids)}}, "_source": self._texts + self._langs}
        sources = {(hit["_index"], hit["_id"]): hit.get("_source", {}) for hit in self._search(body)}
        return {
            key: LiveDocument(key[1], _first(source, self._texts), _first(source, self._langs))
            for key, source in sources.items()
        }

    def _search(self, body: Json) -> list[Json]:
        # One copy of each shard answers every time, so that a seed gives the same documents again.
        path = f"/{quote(self._index, safe=',*')}/_search"
        reply = self._cluster.request("POST", path, body, params={"preference": "sample"})
        if refusal := refusal_in(reply):
            raise ConformanceError(f"cannot sample the index {self._index}: {refusal.reason}")
        return list(reply["hits"]["hits"])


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
