"""One browser tab. Each step in it ends when the page has nothing left to do, however long that takes."""

import asyncio
from base64 import b64decode, b64encode
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.resources import files
from typing import Any, Literal, Self

import msgspec
from playwright.async_api import BrowserContext, CDPSession, Error, Page

from conformance import ConformanceError, ServerFaultError
from conformance.engines.site.browser import first_line
from conformance.engines.site.generators import Generator
from conformance.engines.site.source import Origin
from conformance.engines.site.traffic import Traffic

STEP_SECONDS = 120
_MOST_ROUNDS = 50
_IDLE, _BOX = (files(__package__).joinpath(name).read_text("utf-8") for name in ("idle.js", "box.js"))
_WORKER_SCRIPTS = {"urlPattern": "*conformanceIdle", "requestStage": "Response"}
_SELECTORS = ("opener", "box", "results", "more", "scrolls", "total", "resubmit")
# `mkdocs serve` keeps a request open until a file changes.
_NEVER_ANSWERED = ["*/livereload/*"]
Action = Literal["look", "open", "clear", "type", "resubmit"]


class ScriptError(msgspec.Struct, rename="camel"):
    message: str
    script: str | None = None
    in_worker: bool = False


class View(msgspec.Struct, rename="camel"):
    """What the page shows, as box.js gives it. `errors` are those that were thrown during the step."""

    hits: list[str] = []
    has_more: bool = False
    may_be_drawing: bool = False
    has_left_overs: bool = False
    has_box: bool = False
    may_submit: bool = False
    asks_password: bool = False
    is_leaving: bool = False
    errors: list[ScriptError] = []


class Tab:
    def __init__(self, page: Page, session: CDPSession, origin: Origin, generator: Generator) -> None:
        self.traffic = Traffic(page, origin)
        self._page = page
        self._session = session
        self._origin = origin
        self._selectors = {name: getattr(generator, name) for name in _SELECTORS}

    @classmethod
    async def open(cls, context: BrowserContext, origin: Origin, generator: Generator) -> Self:
        page = await context.new_page()
        page.set_default_timeout(0)
        on_load = f"document.addEventListener('DOMContentLoaded', () => {{{generator.on_load}}});"
        await page.add_init_script(f"if (self === top) {{{_IDLE}{_BOX}{on_load}}}")
        session = await context.new_cdp_session(page)
        tab = cls(page, session, origin, generator)
        session.on("Fetch.requestPaused", tab._add_script_to_worker)
        session.on("Page.frameNavigated", tab._note_new_page)
        # Playwright's own routing would turn off the cache, and so fetch a live site's scripts for each search.
        await session.send("Fetch.enable", {"patterns": [_WORKER_SCRIPTS]})
        await session.send("Page.enable")
        await session.send("Network.enable")
        await session.send("Network.setBlockedURLs", {"urls": _NEVER_ANSWERED})
        return tab

    async def load(self, url: str) -> View:
        async with self._deadline():
            try:
                await self._page.goto(url)
            except Error as error:
                raise ServerFaultError(f"the browser cannot open {url}: {first_line(error)}") from None
            await self._require_valid_selectors()
            return await self._until_idle("look", "")

    async def act(self, action: Action, text: str = "") -> View:
        async with self._deadline():
            return await self._until_idle(action, text)

    async def press_enter(self) -> View:
        async with self._deadline():
            await self._page.keyboard.press("Enter")
            return await self._until_idle("look", "")

    async def _until_idle(self, action: Action, text: str) -> View:
        """The page cannot see all of its own requests, so it is asked again until none of those has come meanwhile."""
        errors: list[ScriptError] = []
        for _ in range(_MOST_ROUNDS):
            loaded = self.traffic.loaded
            view = await self._evaluate(action, text)
            errors += view.errors if view else ()
            if view is None or view.is_leaving:
                await self._page.wait_for_function(
                    "document.readyState === 'complete' && !self.conformanceBox?.isLeaving", polling=10
                )
                if Origin.of(self._page.url) != self._origin:
                    return self._error_page()
            await self.traffic.rest()
            if view and not view.is_leaving and self.traffic.loaded == loaded:
                return msgspec.structs.replace(view, errors=errors)
            action = "look"
        raise ConformanceError("the page keeps loading scripts or pages, so it never shows that a search is over")

    async def _evaluate(self, action: Action, text: str) -> View | None:
        """Gives None where the page was left meanwhile."""
        script = "async given => self.conformanceBox && JSON.stringify(await conformanceBox.act(...given))"
        try:
            view = await self._page.evaluate(script, [action, self._selectors, text])
        except Error as error:
            if "context was destroyed" in error.message or "navigat" in error.message:
                return None
            raise
        return msgspec.json.decode(view, type=View) if view else None

    def _error_page(self) -> View:
        """The browser shows a page of its own: for a failed request, or for another origin."""
        if self.traffic.failures:
            return View()
        host = Origin.of(self.traffic.elsewhere[-1] if self.traffic.elsewhere else self._page.url).host
        raise ConformanceError(f"the site's search leads to another origin, {host}, and the browser stays on the site")

    async def _require_valid_selectors(self) -> None:
        script = "selector => { try { document.querySelector(selector); return true } catch { return false } }"
        for key in ("box", "results"):
            with suppress(Error):  # The page may be redirecting.
                if not await self._page.evaluate(script, self._selectors[key]):
                    raise ConformanceError(f"`{key}`: {self._selectors[key]} is not a CSS selector")

    @asynccontextmanager
    async def _deadline(self) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(STEP_SECONDS):
                yield
        except TimeoutError:
            waits = next((f", waiting for {request.url}" for request in self.traffic.under_way), "")
            raise ServerFaultError(f"the page was still busy after {STEP_SECONDS} seconds{waits}") from None

    def _note_new_page(self, event: dict[str, Any]) -> None:
        if "parentId" not in event["frame"]:
            self.traffic.forget_requests()

    async def _add_script_to_worker(self, paused: dict[str, Any]) -> None:
        request = {"requestId": paused["requestId"]}
        with suppress(Error):  # The page may have been left.
            if paused.get("responseStatusCode") != 200:
                await self._session.send("Fetch.continueRequest", request)
                return
            reply = await self._session.send("Fetch.getResponseBody", request)
            script = b64decode(reply["body"]) if reply["base64Encoded"] else reply["body"].encode()
            strict = b'"use strict";' if script.lstrip()[1:].startswith(b"use strict") else b""
            body = b64encode(strict + _IDLE.encode() + script).decode()
            answer = {"responseCode": 200, "responseHeaders": paused["responseHeaders"], "body": body}
            await self._session.send("Fetch.fulfillRequest", request | answer)
