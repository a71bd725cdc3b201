"""Chromium, driven from a thread of its own, so that Ctrl-C in the main one leaves it able to close."""

import asyncio
import os
import shutil
import threading
from collections.abc import Coroutine
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from playwright.async_api import BrowserContext, Error, Playwright, async_playwright

from conformance import ConformanceError
from conformance.engines.site.source import Origin, Source

T = TypeVar("T")
VARIABLE = "CONFORMANCE_CHROMIUM"
_PROGRAMS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "microsoft-edge",
    "msedge",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)
_SECONDS_TO_CLOSE = 3


class Browser:
    """It can reach one origin and no other."""

    def __init__(self) -> None:
        self._loop = asyncio.new_event_loop()
        # Waits that closing cuts short would be logged.
        self._loop.set_exception_handler(lambda _loop, _context: None)
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._playwright: asyncio.Task[Playwright] | None = None
        self.context: BrowserContext

    def run(self, work: Coroutine[Any, Any, T]) -> T:
        outcome = asyncio.run_coroutine_threadsafe(work, self._loop)
        try:
            return outcome.result()
        except Error as error:
            raise ConformanceError(f"the browser failed: {first_line(error)}") from None
        finally:
            outcome.cancel()

    async def launch(self, source: Source) -> None:
        self._playwright = asyncio.create_task(async_playwright().start())
        playwright = await asyncio.shield(self._playwright)
        program = _find_program(playwright)
        try:
            browser = await playwright.chromium.launch(
                executable_path=program,
                args=_only_this_origin(Origin.of(source.root)),
                # Chromium does not start as root with its sandbox.
                chromium_sandbox=not (hasattr(os, "geteuid") and os.geteuid() == 0),
                handle_sigint=False,
            )
        except Error as error:
            reason = "it has no usable sandbox here" if "sandbox" in error.message.partition("<launched>")[2] else None
            raise ConformanceError(
                f"cannot start {program}: {reason or first_line(error)}; set {VARIABLE} to another Chromium or Chrome"
            ) from None
        username, password = source.credentials or ("", "")
        self.context = await browser.new_context(
            viewport={"width": 1400, "height": 900},
            reduced_motion="reduce",
            service_workers="block",
            accept_downloads=False,
            http_credentials={"username": username, "password": password} if source.credentials else None,
        )

    def close(self) -> None:
        with suppress(Exception):
            asyncio.run_coroutine_threadsafe(self._stop(), self._loop).result(_SECONDS_TO_CLOSE)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join(1)

    async def _stop(self) -> None:
        """Playwright's driver ends the browser that it started, even one that is still starting."""
        if self._playwright:
            await (await self._playwright).stop()


def first_line(error: Error) -> str:
    return error.message.partition("\n")[0]


def _find_program(playwright: Playwright) -> str:
    if chosen := os.environ.get(VARIABLE):
        if found := shutil.which(chosen):
            return found
        raise ConformanceError(f"{VARIABLE} is {chosen}, which is not a program")
    if found := next(filter(None, map(shutil.which, _PROGRAMS)), None):
        return found
    if Path(playwright.chromium.executable_path).exists():
        return playwright.chromium.executable_path
    raise ConformanceError(
        f"found no Chromium or Chrome; install one, set {VARIABLE} to its path, or run: playwright install chromium"
    )


def _only_this_origin(origin: Origin) -> list[str]:
    """No other host or port resolves. Unlike a filter on requests, that holds for redirects and sockets too."""
    host = f"[{origin.host}]" if ":" in origin.host else origin.host
    own = f"{host}:{origin.port}"
    return [
        f"--host-resolver-rules=MAP {own} {own}, MAP * ~NOTFOUND",
        "--no-proxy-server",
        "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
        "--disable-quic",
        "--disable-gpu",
        "--blink-settings=imagesEnabled=false",
    ]
