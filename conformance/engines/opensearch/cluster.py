"""A cluster's REST interface, with the failures that hide inside an HTTP 200."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import httpx

from conformance.engines.opensearch.settings import OpenSearchSettings
from conformance.engines.opensearch.signing import AwsSigner
from conformance.model.errors import ConformanceError, ServerFaultError
from conformance.model.trials import Refusal
from conformance.plugin.http import BUSY, RETRY_PAUSES, Connection, HttpError
from conformance.process.signals import pause

Json = dict[str, Any]
_ITEMS_PER_REQUEST = 1_000
_BYTES_PER_REQUEST = 2**20  # A heavy analyzer on a busy node must index this much within the timeout.
_AMAZON_SERVERLESS = re.compile(r"https://[^/]*\.aoss[.-][^/]*(amazonaws\.com|\.aws)\b", re.IGNORECASE)
_NO_AMAZON_SERVERLESS = (
    "Amazon OpenSearch Serverless shows no stored terms and cannot be told to refresh, so a lost document looks like a "
    "late one; save the reply of GET /INDEX as `definition`, and test it on OpenSearch with the same plugins"
)


def is_amazon_serverless(url: str) -> bool:
    return bool(_AMAZON_SERVERLESS.match(url))


class Cluster(Connection):
    """`product` sets `is_opensearch`, `version` and `is_serverless`, which is Elastic's.

    A scratch index sets `replicas` if the cluster needs some.
    """

    is_opensearch = True
    version: tuple[int, ...] = ()
    is_serverless = False
    replicas = 0

    @classmethod
    def of(cls, settings: OpenSearchSettings) -> "Cluster":
        return cls(
            settings.url,
            username=settings.username,
            password=settings.password,
            authorization=settings.api_key and f"ApiKey {settings.api_key.strip()}",
            signer=AwsSigner(settings.aws_region) if settings.aws_region else None,
            ca_file=settings.ca_file,
            reason=reason_of,
        )

    def product(self) -> tuple[str, str]:
        """`OpenSearch` or `Elasticsearch`, and its version."""
        if is_amazon_serverless(self.url):
            raise ConformanceError(_NO_AMAZON_SERVERLESS)
        try:
            about = self.request("GET", "/")
        except HttpError as error:
            if error.status != 404 or error.message == _NO_AMAZON_SERVERLESS:
                raise
            about = None
        version = about.get("version") if isinstance(about, dict) else None
        if not isinstance(version, dict) or "number" not in version:
            raise ConformanceError(
                f"{self.url} is not the root of an OpenSearch or Elasticsearch cluster; an index's name goes in `index`"
            )
        self.is_opensearch = version.get("distribution") == "opensearch" or "OpenSearch" in about.get("tagline", "")
        self.version = tuple(map(int, re.findall(r"\d+", str(version["number"]))[:2]))
        self.is_serverless = version.get("build_flavor") == "serverless"  # Its number never changes.
        return "OpenSearch" if self.is_opensearch else "Elasticsearch", (
            "serverless" if self.is_serverless else version["number"]
        )

    @property
    def replaces_legacy_fields(self) -> bool:
        """Whether a legacy template replaces a restated field whole, where other versions merge its parameters."""
        return self.is_opensearch and (3, 5) <= self.version < (3, 8)

    def batch(
        self,
        path: str,
        params: Mapping[str, str],
        items: Sequence[tuple[Json, Json]],
        outcomes_in: Callable[[Json], list[Json]],
    ) -> list[Json]:
        """One outcome for each header and body of a `_bulk` or `_msearch`. Items that met a busy node go again."""
        lines = [f"{json.dumps(header)}\n{json.dumps(body)}\n".encode() for header, body in items]
        outcomes: dict[int, Json] = {}
        waiting = list(range(len(lines)))
        for seconds in (0, *RETRY_PAUSES):
            pause(seconds)
            for numbers in _requests(waiting, lines):
                body = b"".join(lines[number] for number in numbers)
                reply = self.request("POST", path, body, params=params, content_type="application/x-ndjson")
                outcomes.update(zip(numbers, self.whole(outcomes_in(reply), len(numbers)), strict=True))
            waiting = [number for number in waiting if outcomes[number].get("status") in BUSY]
            if not waiting:
                return [outcomes[number] for number in range(len(lines))]
        raise ServerFaultError(f"{self.url} stays too busy, or blocks writes: {reason_of(outcomes[waiting[0]])}")

    def acknowledged(self, method: str, path: str, body: Any, params: Mapping[str, Any]) -> Any:
        """A busy cluster answers 200 to a change that its nodes do not have yet, such as a new field."""
        for seconds in (0, *RETRY_PAUSES):
            pause(seconds)
            reply = self.request(method, path, body, params=params)
            if not (isinstance(reply, dict) and reply.get("acknowledged") is False):
                return reply
        raise ServerFaultError(f"{self.url} stays too busy to acknowledge {method} {path}")

    def whole(self, outcomes: list[Json], expected: int) -> list[Json]:
        if len(outcomes) != expected:
            raise ServerFaultError(f"{self.url} answered for {len(outcomes)} of {expected} items in one request")
        return outcomes

    def _refusal(self, asked: str, reply: httpx.Response) -> HttpError:
        error = super()._refusal(asked, reply)
        if reply.headers.get("Server", "").startswith("aoss"):
            error.message = _NO_AMAZON_SERVERLESS
        elif error.status in {401, 403} and "User: anonymous is not authorized" in str(error.body):
            error.message = f"{self.url} takes only signed requests (HTTP {error.status}); give `aws_region`"
        return error


def _requests(numbers: list[int], lines: list[bytes]) -> list[list[int]]:
    requests: list[list[int]] = []
    size = 0
    for number in numbers:
        if not requests or len(requests[-1]) == _ITEMS_PER_REQUEST or size > _BYTES_PER_REQUEST:
            requests.append([])
            size = 0
        requests[-1].append(number)
        size += len(lines[number])
    return requests


def reason_of(body: Any) -> str:
    """The engine's own words, from the outermost error to its cause."""
    error = body.get("error", body) if isinstance(body, dict) else body
    reasons: list[str] = []
    while isinstance(error, dict):
        reason = str(error.get("reason") or error.get("type") or error)
        if reason != "all shards failed" and not any(reason in earlier for earlier in reasons):
            reasons.append(reason)
        shards = error.get("failed_shards")
        error = shards[0].get("reason") if shards else error.get("caused_by")
    return ": ".join(reasons) or str(body.get("error", body) if isinstance(body, dict) else body)


def refusal_in(outcome: Json) -> Refusal | None:
    """What went wrong with one item. Only a fault of the text itself is `rejected`, which counts as a verdict."""
    if "error" in outcome:
        of_the_text = outcome.get("status") == 400 or "maxClauseCount" in str(outcome["error"])
        if of_the_text:
            return Refusal("rejected", reason_of(outcome)[:300])
        error_type = outcome["error"].get("type") if isinstance(outcome["error"], dict) else None
        return Refusal("error", reason_of(outcome)[:300], error_type)
    if outcome.get("timed_out") or outcome.get("terminated_early") or outcome.get("_shards", {}).get("failed"):
        return Refusal("error", "the engine gave only a part of its answer", "partial answer")
    return None
