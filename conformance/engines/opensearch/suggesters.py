"""Which documents the completion suggester offers. It takes no filter, so it is asked for all that it has."""

from collections.abc import Iterator, Sequence
from typing import Any

from conformance.engines.opensearch.cluster import Json
from conformance.engines.opensearch.hits import Asked, Scores
from conformance.engines.opensearch.request_forms import SUGGESTER
from conformance.engines.opensearch.scratch import ClusterIndex
from conformance.model.trials import Refusal

# Lucene follows at most 5,000 paths, and past that it drops suggestions without a word.
MOST_OPTIONS = 4_000
_SHOWN = "suggest.*.options._id,suggest.*.options._score"


def suggested(index: ClusterIndex, asked: Sequence[Asked]) -> list[Scores | Refusal]:
    """For each request, the ids that one of its suggesters offers."""
    bodies = [
        {"size": 0, "_source": False, "suggest": {f"s{n}": own for n, own in enumerate(_suggesters(one.request))}}
        for one in asked
    ]
    replies = zip(asked, index.search(bodies, _SHOWN), strict=True)
    return [reply if isinstance(reply, Refusal) else _scores(reply, one) for one, reply in replies]


def _suggesters(node: Any) -> Iterator[Json]:
    if isinstance(node, dict) and SUGGESTER in node:
        ((field, own),) = node[SUGGESTER].items()
        # Another case may have the same text, and would hide this one as its duplicate.
        options = {"field": field, "size": MOST_OPTIONS, "shard_size": MOST_OPTIONS, "skip_duplicates": False}
        yield own | {"completion": own["completion"] | options}
    elif isinstance(node, dict | list):
        for inner in node.values() if isinstance(node, dict) else node:
            yield from _suggesters(inner)


def _scores(reply: Json, asked: Asked) -> Scores | Refusal:
    lists = [entry.get("options", []) for entries in reply.get("suggest", {}).values() for entry in entries]
    own = set(asked.ids)
    offered = [option for options in lists for option in options if int(option["_id"]) in own]
    scores = dict(list({int(option["_id"]): option["_score"] for option in offered}.items())[: asked.limit])
    if len(scores) < min(len(own), asked.limit or len(own)) and any(len(one) >= MOST_OPTIONS for one in lists):
        return Refusal(
            "error",
            f"the suggester offers over {MOST_OPTIONS:,} documents, and cannot show them all",
            "suggester limit",
        )
    return scores
