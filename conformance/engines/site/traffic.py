"""A tab's requests: which are under way, which failed, and which were meant for another origin."""

import asyncio
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.async_api import Page, Request, Response

from conformance.engines.site.source import Origin

_KINDS_A_SEARCH_NEEDS = frozenset({"document", "script", "fetch", "xhr", "other"})
_CALLED_OFF = frozenset({"net::ERR_ABORTED", "net::ERR_BLOCKED_BY_CLIENT", "inspector"})


class Failure(NamedTuple):
    """`status` is None where no answer came."""

    path: str
    status: int | None


class Traffic:
    """`loaded` counts the ended requests for pages and scripts, which a page cannot wait for by itself."""

    def __init__(self, page: Page, origin: Origin) -> None:
        self.under_way: set[Request] = set()
        self.loaded = 0
        self.failures: list[Failure] = []
        self.elsewhere: list[str] = []
        self._origin = origin
        self._none_under_way = asyncio.Event()
        self._none_under_way.set()
        page.on("request", self._begin)
        page.on("response", self._answer)
        page.on("requestfinished", self._end)
        page.on("requestfailed", self._fail)
        page.on("websocket", lambda socket: self._note_socket(socket.url))

    async def rest(self) -> None:
        await self._none_under_way.wait()

    def forget_requests(self) -> None:
        """The browser may never say how the requests of a page that was left have ended."""
        for request in list(self.under_way):
            self._end(request)

    def _note_socket(self, url: str) -> None:
        if Origin.of(url.replace("ws", "http", 1)) != self._origin:
            self.elsewhere.append(url)

    def _begin(self, request: Request) -> None:
        url = request.url
        if request.resource_type not in _KINDS_A_SEARCH_NEEDS or not url.startswith("http") or url.endswith(".ico"):
            return
        if Origin.of(url) != self._origin:
            self.elsewhere.append(url)
        self.under_way.add(request)
        self._none_under_way.clear()

    def _answer(self, response: Response) -> None:
        if response.request in self.under_way and response.status >= 400:
            self.failures.append(Failure(urlsplit(response.url).path, response.status))
            self._end(response.request)

    def _fail(self, request: Request) -> None:
        is_own = request in self.under_way and Origin.of(request.url) == self._origin
        if is_own and request.failure and request.failure not in _CALLED_OFF:
            self.failures.append(Failure(urlsplit(request.url).path, None))
        self._end(request)

    def _end(self, request: Request) -> None:
        if request in self.under_way:
            self.under_way.remove(request)
            if request.resource_type not in {"fetch", "xhr"}:
                self.loaded += 1
        if not self.under_way:
            self._none_under_way.set()
