"""Documents in one OpenSearch index, with fields of its own for each language: Lucene keeps statistics by field."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import Any

from conformance.model.errors import ConformanceError
from conformance.multilingual import opensearch_bodies as bodies
from conformance.multilingual.documents import StoredDocument
from conformance.multilingual.fusion import Hit, InputError
from conformance.multilingual.opensearch_bodies import Body
from conformance.multilingual.store import Found, Manifest, Request, foreign, read_manifest, wanted_terms
from conformance.plugin.http import Connection, HttpError
from conformance.process.signals import uninterrupted
from conformance.reference import FIELDS

# No wildcard, list, date math or path, so that a name means one index.
_NAME = re.compile(r"[a-z0-9][a-z0-9._-]{0,254}")
_BATCH = 500
_BULK_BYTES = 5_000_000
_MOST_HITS = 10_000


class OpenSearchStore:
    # A term is a clause in two fields, to score and to match, and a server takes 1,024 clauses.
    most_query_terms = 250

    def __init__(
        self,
        url: str,
        name: str,
        *,
        shards: int = 1,
        username: str | None = None,
        password: str | None = None,
        ca_file: str | PathLike[str] | None = None,
    ) -> None:
        if not _NAME.fullmatch(name):
            raise InputError(f"{name!r} is no name for one index; use lower-case letters, digits, `-`, `_` and `.`")
        self.name = f"the index {name}"
        self._index = name
        self._shards = shards
        self._is_closed = False
        authority = Path(ca_file) if ca_file else None
        self._server = Connection(url, username=username, password=password, ca_file=authority, reason=_reason)

    def definition(self, manifest: Manifest) -> Body:
        return bodies.definition(manifest, self._shards)

    def bodies(self, request: Request) -> dict[str, Body]:
        return {lang: bodies.search(lang, request) for lang in request.queries}

    def open(self, new: Manifest) -> None:
        if self._server.request("GET", f"/{self._index}/_mapping", none_on=[404]) is None:
            try:
                self._call("PUT", "", self.definition(new))
            except HttpError as error:
                # Another process may have come first.
                if "resource_already_exists_exception" not in str(error.body):
                    raise

    def manifest(self) -> Manifest:
        """It is read before each write too: writing to an index that is gone would create one with a wrong mapping."""
        found = self._call("GET", "/_mapping")
        if list(found) != [self._index]:
            raise foreign(self.name)
        return read_manifest(found[self._index]["mappings"].get("_meta", {}).get(bodies.MARKER), self.name)

    def set_manifest(self, manifest: Manifest) -> None:
        self._call("PUT", "/_mapping", bodies.meta(manifest))

    def write(self, entries: Sequence[StoredDocument], deleted: Sequence[str] = ()) -> None:
        """The server has no transactions, so what a failed batch replaced is put back."""
        keys = [*(str(entry.id) for entry in entries), *deleted]
        before = list(self._stored(keys))
        try:
            self._send(entries, deleted)
        except BaseException as failure:
            try:
                self._restore(keys, before)
            except ConformanceError as error:
                raise ConformanceError(
                    f"{self.name} may hold part of the batch, so send it again. It failed with: {failure}; "
                    f"and undoing it with: {error}"
                ) from failure
            raise

    def batches(self) -> Iterator[list[StoredDocument]]:
        after: Body = {}
        while hits := self._searches([{"size": _BATCH, "sort": ["key"], **after}])[0]:
            yield [bodies.entry_of(hit["_source"]) for hit in hits]
            after = {"search_after": hits[-1]["sort"]}

    def count(self) -> int:
        return int(self._whole(self._call("GET", "/_count"))["count"])

    def coverage_limits(self, request: Request) -> dict[str, float]:
        """Asking for them costs as much as it saves, so every language is searched in one request."""
        return dict.fromkeys(request.queries, 1.0)

    def search(self, request: Request) -> dict[str, Found]:
        if request.limit > _MOST_HITS:
            raise InputError(f"`limit` is over OpenSearch's limit of {_MOST_HITS:,}")
        found = {}
        for lang, hits in zip(request.queries, self._searches(self.bodies(request).values()), strict=True):
            if hits:
                held = [name.split()[0] for name in hits[0]["matched_queries"]]
                query = request.queries[lang]
                coverage = {
                    field: held.count(field) / len(wanted_terms(query, field, request.mode)) for field in FIELDS
                }
                found[lang] = Found([_hit(hit, lang) for hit in hits], coverage)
        return found

    def close(self) -> None:
        self._is_closed = True
        self._server.close()

    def _call(self, method: str, path: str, body: Body | bytes | None = None) -> Any:
        if self._is_closed:
            raise ConformanceError(f"{self.name} is closed")
        kind = "application/x-ndjson" if isinstance(body, bytes) else "application/json"
        return self._server.request(method, f"/{self._index}{path}", body, content_type=kind)

    def _searches(self, searches: Iterable[Body]) -> list[list[Body]]:
        # Otherwise each shard would score by its own documents' statistics.
        lines = _lines(chain.from_iterable(({"search_type": "dfs_query_then_fetch"}, body) for body in searches))
        return [self._whole(reply)["hits"]["hits"] for reply in self._call("POST", "/_msearch", lines)["responses"]]

    def _whole(self, reply: Body) -> Body:
        """Failures hide in replies with status 200."""
        if "error" in reply:
            raise ConformanceError(f"{self.name}: {_reason(reply)}")
        shards = reply["_shards"]
        if reply.get("timed_out") or shards["successful"] < shards["total"]:
            raise ConformanceError(
                f"{self.name}: only {shards['successful']} of {shards['total']} shards answered in time"
            )
        return reply

    def _stored(self, keys: Sequence[str]) -> Iterator[StoredDocument]:
        for start in range(0, len(keys), _BATCH):
            for one in self._call("POST", "/_mget", {"ids": keys[start : start + _BATCH]})["docs"]:
                if "error" in one:
                    raise ConformanceError(f"{self.name}: {_reason(one)}")
                if one["found"]:
                    yield bodies.entry_of(one["_source"])

    def _restore(self, keys: Sequence[str], before: list[StoredDocument]) -> None:
        """Only what changed is written, since the server may be refusing every write."""
        then, now = ({str(entry.id): entry for entry in entries} for entries in (before, self._stored(keys)))
        self._send([entry for key, entry in then.items() if now.get(key) != entry], list(now.keys() - then.keys()))

    def _send(self, entries: Sequence[StoredDocument], deleted: Sequence[str]) -> None:
        actions = chain(
            (_lines([{"delete": {"_id": key}}]) for key in deleted),
            (_lines([{"index": {"_id": str(entry.id)}}, bodies.document(entry)]) for entry in entries),
        )
        for chunk in _chunks(actions):
            for item in uninterrupted(partial(self._call, "POST", "/_bulk", chunk))["items"]:
                (outcome,) = item.values()
                if "error" in outcome:
                    raise ConformanceError(f"{self.name} refused `_id` {outcome['_id']!r}: {_reason(outcome)}")
        if entries or deleted:
            self._call("POST", "/_refresh")


def _hit(hit: Body, lang: str) -> Hit:
    score, key = hit["sort"]
    return Hit(hit.get("fields", {}).get("number", [key])[0], lang, score)


def _lines(lines: Iterable[Body]) -> bytes:
    return "".join(f"{json.dumps(line)}\n" for line in lines).encode()


def _chunks(actions: Iterable[bytes]) -> Iterator[bytes]:
    chunk = bytearray()
    for action in actions:
        chunk += action
        if len(chunk) >= _BULK_BYTES:
            yield bytes(chunk)
            chunk.clear()
    if chunk:
        yield bytes(chunk)


def _reason(reply: Any) -> str:
    error = reply.get("error", reply) if isinstance(reply, dict) else reply
    return str((error.get("root_cause") or [error])[0].get("reason", error) if isinstance(error, dict) else error)
