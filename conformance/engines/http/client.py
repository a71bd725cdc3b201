"""Sends filled requests, over one connection for each server."""

from collections.abc import Callable
from pathlib import Path

import httpx

from conformance import Connection, ServerFaultError
from conformance.engines.http.replies import Reply
from conformance.engines.http.requests import Filled

# These say nothing about the text that was sent, whatever happens to other texts.
_OF_THE_SERVER = frozenset({401, 407, 408, 429, 502, 503, 504})


class TooLongError(Exception):
    """No URL can hold the text."""


class Client:
    def __init__(self, redact: Callable[[str], str]) -> None:
        self._redact = redact
        self._connections: dict[str, Connection] = {}

    def send(self, request: Filled, ca_file: Path | None, before_sending: Callable[[], None] | None = None) -> Reply:
        if request.origin not in self._connections:
            self._connections[request.origin] = Connection(request.origin, ca_file=ca_file)
        connection = self._connections[request.origin]
        try:
            response = connection.reply(
                request.method, connection.url + request.path, request.content, dict(request.headers), before_sending
            )
        except httpx.InvalidURL:
            raise TooLongError from None
        reply = Reply(response, self._redact)
        if reply.status in _OF_THE_SERVER:
            advice = "; check the credentials in `headers`" if reply.status == httpx.codes.UNAUTHORIZED else ""
            raise ServerFaultError(f"{refusal_of(request, reply)}{advice}")
        return reply

    def close(self) -> None:
        for connection in self._connections.values():
            connection.close()
        self._connections.clear()


def refusal_of(request: Filled, reply: Reply) -> str:
    """Describes a reply whose status is no success."""
    if reply.response.is_redirect:
        elsewhere = reply.response.headers.get("location", "").partition("?")[0][:200]
        return f"{request.shown} redirects to {elsewhere} (HTTP {reply.status}), as for a login or a moved address"
    return f"{request.shown} was answered with HTTP {reply.status}: {reply.excerpt}"
