"""A search box on one page: types a text, and tells hits from left-overs, failures and "not yet"."""

import time
from typing import NamedTuple
from urllib.parse import urlsplit

import regex

from conformance import ConformanceError, Pace, Refusal, ServerFaultError, pause
from conformance.engines.site.browser import Browser
from conformance.engines.site.generators import Generator
from conformance.engines.site.source import Origin
from conformance.engines.site.tab import Action, Tab, View
from conformance.engines.site.traffic import Failure

SEARCH_FILE = regex.compile(r"search|lunr|pagefind|algolia|jquery|underscore|bundle|worker|language_data", regex.I)
# These say nothing about the text that was typed.
_NOT_SERVED = frozenset({None, 401, 403, 407, 408, 429, 502, 503, 504})
# The shortcut must give what the form gives for this many searches that have hits.
_PROOFS_OF_THE_SHORTCUT = 2
# The first empty lists are watched for a while, in case the search works in a way that idle.js cannot see.
_WATCHED_MISSES = 2
_WATCH_SECONDS = 0.7


class Hits(NamedTuple):
    links: list[str]
    has_more: bool


class Box:
    def __init__(self, browser: Browser, url: str, name: str, generator: Generator, pace: Pace) -> None:
        self.has_found = False
        self._browser = browser
        self._url = url
        self._name = name
        self._generator = generator
        self._pace = pace
        self._tab = browser.run(Tab.open(browser.context, Origin.of(url), generator))
        self._submits = generator.submits
        self._proofs_needed: int | None = _PROOFS_OF_THE_SHORTCUT if generator.resubmit else None
        self._misses_to_watch = _WATCHED_MISSES
        self._is_ready = False
        self._errors_at_load: set[str] = set()
        self._unrelated_paths: set[str] = set()
        self._fault_at_load: str | None = None
        self._asks_password = False

    @property
    def refused_addresses(self) -> list[str]:
        """Lists what the page has asked of other origins."""
        return self._tab.traffic.elsewhere

    def search(self, text: str) -> Hits | Refusal:
        try:
            view = self._by_shortcut(text) if self._proofs_needed == 0 else self._by_typing(text)
        except ServerFaultError as error:
            raise ServerFaultError(f"in the search for `{text[:60]}`, {error.message}") from None
        failures = self._failures()
        if view.hits:
            if view.may_be_drawing:  # The rest of these hits would land among the next ones.
                self._is_ready = False
            elif self._proofs_needed:
                self._compare_shortcut(text, view)
            self.has_found = True
            return Hits(view.hits, view.has_more)
        if view.asks_password and not self._asks_password:
            raise ConformanceError("the site's search answered with a login form")
        thrown = [error.message for error in view.errors if error.message not in self._errors_at_load]
        faults = [*map(_described, failures), *thrown]
        if self._fault_at_load and not self.has_found:
            return Refusal("rejected", self._fault_at_load)
        if faults:
            self._is_ready = False  # The next text must not meet what this one broke.
            return Refusal("rejected", faults[0])
        self._watch_for_late_hits()
        return Hits([], False)

    def open(self) -> None:
        """Loads the page afresh, and opens its box."""
        self._tab.traffic.failures.clear()
        errors = self._browser.run(self._tab.load(self._url)).errors
        view = self._act("open")
        errors += view.errors
        # Many pages ask for something that a visitor does not get, such as who is logged in.
        denied = {failure.path for failure in self._tab.traffic.failures if failure.status in {401, 403, 404}}
        self._unrelated_paths = {path for path in denied if not SEARCH_FILE.search(path)} - {urlsplit(self._url).path}
        failures = self._failures()
        # Other scripts may fail too, as when they miss a file from another origin.
        faults = [_described(failure) for failure in failures if SEARCH_FILE.search(failure.path)]
        faults += [e.message for e in errors if e.in_worker or SEARCH_FILE.search(_script_name(e.script))]
        self._fault_at_load = next(iter(faults), None)
        self._errors_at_load = {error.message for error in errors}
        self._asks_password = view.asks_password
        self._is_ready = view.has_box
        is_broken = self._fault_at_load and self._generator.family != "other"
        if not view.has_box and not is_broken:
            hosts = sorted({Origin.of(url).host for url in self.refused_addresses})
            advice = f". The browser stays on the site, so it loaded nothing from {', '.join(hosts)}" if hosts else ""
            raise ConformanceError(
                f"found no search box `{self._generator.box}` in view on the page {self._name}; "
                f"give `--box` a CSS selector for the box, or for the button that opens it{advice}"
            )

    def _by_typing(self, text: str) -> View:
        is_fresh = not self._is_ready
        if self._is_ready:
            view = self._act("clear")
            if not view.has_box:  # Some close when they are emptied.
                view = self._act("open")
            is_fresh = not view.has_box
        if is_fresh:
            self.open()
        self._pace.before_search()
        if not self._is_ready:
            return View()
        self._tab.traffic.failures.clear()
        view = self._act("type", text)
        if self._submits is None and view.hits and not view.has_left_overs:
            self._submits = False
        if view.may_submit and (self._submits or (self._submits is None and not view.errors)):
            view = self._browser.run(self._tab.press_enter())
            if view.hits and not view.has_left_overs:
                self._submits = True
            elif self._submits is None:
                self._is_ready = False
        if view.has_left_overs and not is_fresh:
            # They may be the last search's, or this one's too. Only a new page can tell.
            self._is_ready = False
            return self._by_typing(text)
        if view.has_left_overs:
            raise ConformanceError(
                f"`{self._generator.results}` matches links that are there before anything is typed; "
                "give `--results` a CSS selector for the hits alone"
            )
        return view

    def _by_shortcut(self, text: str) -> View:
        if not self._is_ready:
            self.open()
        self._pace.before_search()
        self._tab.traffic.failures.clear()
        return self._act("resubmit", text)

    def _compare_shortcut(self, text: str, typed: View) -> None:
        """The shortcut searches in the page's memory, so this sends the site no search."""
        assert self._proofs_needed
        is_same = typed.has_box and _without_queries(self._act("resubmit", text)) == _without_queries(typed)
        self._proofs_needed = self._proofs_needed - 1 if is_same else None

    def _watch_for_late_hits(self) -> None:
        if not self._misses_to_watch:
            return
        self._misses_to_watch -= 1
        end = time.monotonic() + _WATCH_SECONDS
        while time.monotonic() < end:
            pause(_WATCH_SECONDS / 4)
            if self._act("look").hits:
                raise ConformanceError(
                    "the site showed hits after it had seemed to be done, so a miss cannot be told from a slow answer; "
                    "measure its search API with an `http` target"
                )

    def _failures(self) -> list[Failure]:
        """Gives the requests that the site refused. One that it did not serve ends the run."""
        failures = [failure for failure in self._tab.traffic.failures if failure.path not in self._unrelated_paths]
        for failure in failures:
            if failure.status in _NOT_SERVED:
                advice = "; try a lower `rate`" if failure.status == 429 else ""
                raise ServerFaultError(_described(failure) + advice)
        return failures

    def _act(self, action: Action, text: str = "") -> View:
        return self._browser.run(self._tab.act(action, text))


def _described(failure: Failure) -> str:
    answer = f"HTTP {failure.status}" if failure.status else "no answer"
    return f"the site gave {answer} for {failure.path}"


def _script_name(url: str | None) -> str:
    """Gives nothing for a script that is written in a page, whose name says nothing of it."""
    path = urlsplit(url or "").path
    return path if ".js" in path or ".mjs" in path else ""


def _without_queries(view: View) -> list[str]:
    return [urlsplit(link)._replace(query="").geturl() for link in view.hits]
