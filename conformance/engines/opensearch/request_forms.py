"""A search in any of the forms that applications write, as a request with a `query`.

A `retriever` becomes the query that finds the same documents. A completion suggester becomes a clause of the kind
`SUGGESTER`, which no engine knows: `suggesters` sends it as a suggester again.
"""

import json
from typing import Any, NamedTuple

Json = dict[str, Any]
SUGGESTER = "completion_suggester"
_FUSIONS = {"rrf", "linear"}
# These order, thin out or add to their one retriever's hits by something that is not the text's analysis.
_AROUND_ONE = {"text_similarity_reranker", "rescorer", "rule", "pinned", "diversify"}
_OF_STANDARD = {"query", "filter", "min_score", "sort", "search_after", "terminate_after", "collapse", "_name"}


class Request(NamedTuple):
    """`left_out` are the retrievers that `body` does without. `is_reordered` if its scores are not the order."""

    body: Json
    left_out: list[str]
    is_reordered: bool = False


def is_whole_request(written: Json) -> bool:
    """As against a bare clause."""
    return not written.keys().isdisjoint({"query", "retriever", "suggest"})


def as_request(written: Json) -> Request:
    """Raises `ValueError` for what cannot be tested."""
    if not is_whole_request(written):
        return Request({"query": written}, [])
    rest = {part: own for part, own in written.items() if part != "retriever"}
    if "retriever" in written:
        if "query" in written:
            raise ValueError("`query` holds both `retriever` and `query`, which the engine refuses")
        tree = _RetrieverTree()
        return Request(rest | {"query": tree.query(written["retriever"])}, tree.left_out, tree.is_reordered)
    if "suggest" in written and not _holds_query(written.get("query")):
        del rest["suggest"]
        return Request(rest | {"query": _suggesters(written["suggest"])}, [], is_reordered=True)
    return Request(written, [])


class _RetrieverTree:
    def __init__(self) -> None:
        self.left_out: list[str] = []
        self.is_reordered = False

    def query(self, retriever: Any) -> Json:
        kind, body = next(iter(retriever.items())) if isinstance(retriever, dict) and len(retriever) == 1 else ("", 0)
        if not isinstance(body, dict):
            raise ValueError("in `query`, a retriever is one kind with its parameters, such as {standard: {query: …}}")
        if kind == "knn":
            return {kind: body}
        if kind == "standard":
            found = self._standard(body)
        elif kind in _FUSIONS:
            found = self._fusion(kind, body)
        elif kind in _AROUND_ONE:
            self.left_out.append(kind)
            self.is_reordered |= kind == "rescorer"
            found = self.query(body.get("retriever"))
        else:
            raise ValueError(f"in `query`, the retriever `{kind}` cannot be tested; give the keyword search inside it")
        if "min_score" in body and kind in {"standard", "rule", "pinned", "diversify"}:
            found = {"function_score": {"query": found, "min_score": body["min_score"]}}
        elif "min_score" in body and kind != "text_similarity_reranker":
            raise ValueError(f"in `query`, the `min_score` of `{kind}` cannot be tested; leave it out")
        return {"bool": {"must": found, "filter": body["filter"]}} if body.get("filter") else found

    def _standard(self, body: Json) -> Json:
        if unknown := body.keys() - _OF_STANDARD:
            raise ValueError(f"in `query`, the retriever `standard` has no parameter `{min(unknown)}`")
        self.is_reordered |= "sort" in body
        found: Json = body.get("query") or {"match_all": {}}
        return found

    def _fusion(self, kind: str, body: Json) -> Json:
        if "query" in body:  # The short form, whose keyword half the engine makes in this way.
            listed = {"fields": body["fields"]} if body.get("fields") else {}
            return {"multi_match": {"query": body["query"], "type": "most_fields", **listed}}
        if not isinstance(entries := body.get("retrievers"), list):
            raise ValueError(f"in `query`, `{kind}` needs a list of `retrievers`")
        inner = [entry.get("retriever", entry) if isinstance(entry, dict) else entry for entry in entries]
        return {"hybrid": {"queries": [self.query(one) for one in inner]}}


def _suggesters(suggest: Any) -> Json:
    clauses = []
    for entry in suggest.values() if isinstance(suggest, dict) else ():
        if isinstance(entry, dict) and isinstance(options := entry.get("completion"), dict):
            typed = {key: entry[key] for key in ("text", "prefix", "regex") if key in entry}
            typed = typed or {"text": suggest.get("text")}
            if _holds_query(typed):
                clauses.append({SUGGESTER: {str(options.get("field")): typed | {"completion": options}}})
    if not clauses:
        raise ValueError(
            'in `query`, "{query}" must go to a query or a `completion` suggester: no other finds documents'
        )
    return {"bool": {"should": clauses}}


def _holds_query(node: Any) -> bool:
    return "{query}" in json.dumps(node)
