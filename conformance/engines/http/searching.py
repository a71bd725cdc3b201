"""Asks the application's search, page by page, and makes sure that a reply without hits is no error page."""

from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import urljoin

import httpx

from conformance import (
    NONSENSE_WORDS,
    ConformanceError,
    DeployedSearch,
    Listing,
    Pace,
    Query,
    Refusal,
    ServerFaultError,
)
from conformance.engines.http.client import Client, TooLongError, refusal_of
from conformance.engines.http.replies import Reply, UnreadableError
from conformance.engines.http.requests import Filled
from conformance.engines.http.settings import HttpSettings

# After this many replies without a hit, a search that had hits is tried again.
_MOST_MISSES_IN_A_ROW = 20


class Page(NamedTuple):
    """One reply. With a `fault` it has no ids."""

    request: Filled
    reply: Reply
    ids: list[str]
    fault: str | None = None


class _NoHits(NamedTuple):
    """What every reply to a nonsense word has."""

    marks: set[str]
    ids: set[str]


class HttpSearch(DeployedSearch):
    """`settings_of` and `tag_of` give a locale's keys, and what `{locale}` stands for."""

    hits_setting = "`ids`"

    def __init__(
        self, client: Client, pace: Pace, settings_of: Callable[[str], HttpSettings], tag_of: Callable[[str], str]
    ) -> None:
        self.pace = pace
        self._client = client
        self._settings_of = settings_of
        self._tag_of = tag_of
        self._no_hits: dict[str, _NoHits] = {}
        self._with_hits: dict[str, Query] = {}
        self._answers: dict[Filled, Listing | Refusal] = {}
        self._misses_in_a_row = self.longest_page = 0

    def forget_answers(self) -> None:
        """Call it when documents have been added or removed."""
        self._with_hits.clear()
        self._answers.clear()

    def search(self, query: Query) -> Listing | Refusal:
        """Languages that send the same request share its answer."""
        request = self._request(query)
        if request not in self._answers:
            try:
                self._answers[request] = self._search(query, request)
            except TooLongError:
                return Refusal("rejected", "the text is too long for a URL")
        return self._answers[request]

    def first_page(self, query: Query) -> Page:
        """Asks with plain words, for which a fault is the target's."""
        page = self._page(query, self._request(query))
        if page.fault:
            raise ServerFaultError(page.fault)
        return page

    def vouch_with(self, query: Query) -> None:
        """Takes a search that has hits as the proof that the search works."""
        self._with_hits[query.locale] = query

    def _search(self, query: Query, request: Filled) -> Listing | Refusal:
        if query.locale not in self._no_hits:
            self._no_hits[query.locale] = self._reply_to_nonsense(query.locale)
        page = self._page(query, request)
        if fault := self._fault_of(page, query):
            self._require_working_search(query.locale)
            page = self._page(query, request)
            fault = self._fault_of(page, query)
        if fault:
            if page.reply.response.is_redirect:  # It may lead to the only hit.
                raise ConformanceError(f"for `{query.text[:60]}`, {fault}; ask for a reply that lists the hits")
            return Refusal("rejected", fault)
        if self._has_hits(page, query.locale):
            self.vouch_with(query)
            self._misses_in_a_row = 0
        else:
            self._misses_in_a_row += 1
            if self._misses_in_a_row >= _MOST_MISSES_IN_A_ROW:
                self._require_hits_again(query.locale)
        return self._with_further_pages(query, page)

    def _with_further_pages(self, query: Query, page: Page) -> Listing:
        search, ids = self._settings_of(query.locale).search, list(page.ids)
        if not search.is_paged:
            return Listing(ids)
        for number in range(1, search.pages + 1):
            is_short = len(page.ids) < self.longest_page and not search.next
            self.longest_page = max(self.longest_page, len(page.ids))
            request = None if is_short or not page.ids else self._next_request(query, page, number, len(ids))
            if request is None or number == search.pages:
                return Listing(ids, has_more=request is not None)
            page = self._page(query, request)
            if page.fault:
                return Listing(ids, has_more=page.reply.status != httpx.codes.NOT_FOUND)
            if self._fault_of(page, query):  # An error page, or a page past the end that is unlike one with no hits.
                break
            if page.ids and set(page.ids) <= set(ids):  # It shows its last page again, or ignores the parameter.
                break
            ids += page.ids
        return Listing(ids)

    def _next_request(self, query: Query, page: Page, number: int, offset: int) -> Filled | None:
        search = self._settings_of(query.locale).search
        if not search.next:
            return self._request(query, number, offset)
        try:
            following = next(iter(search.next.values(page.reply)), "")
        except UnreadableError as error:
            raise ConformanceError(f"the reply to {page.request.shown} {error}") from None
        if following == "":
            return None
        if search.mentions("cursor"):
            return self._request(query, number, offset, following)
        # Only the link's path is taken, so that the credentials never go to another server.
        link = httpx.URL(urljoin(str(page.reply.response.url), str(following)))
        return page.request._replace(path=link.raw_path.decode())

    def _request(self, query: Query, number: int = 0, offset: int = 0, cursor: str | int | None = None) -> Filled:
        settings, tag = self._settings_of(query.locale), self._tag_of(query.locale)
        paging = {"page": settings.search.first_page + number, "offset": offset, "cursor": cursor}
        return settings.search.filled(settings.headers, {"query": query.text, "lang": tag, "locale": tag, **paging})

    def _page(self, query: Query, request: Filled) -> Page:
        settings = self._settings_of(query.locale)
        reply = self._client.send(request, settings.ca_file, self.pace.before_search)
        if reply.status in {settings.search.no_hits_status, httpx.codes.NO_CONTENT}:
            return Page(request, reply, [])
        if not reply.response.is_success:
            return Page(request, reply, [], refusal_of(request, reply))
        try:
            return Page(request, reply, list(map(str, settings.search.ids.values(reply))))
        except UnreadableError as error:
            return Page(request, reply, [], f"the reply to {request.shown} {error}")

    def _has_hits(self, page: Page, locale: str) -> bool:
        return not self._no_hits[locale].ids.issuperset(page.ids)

    def _fault_of(self, page: Page, query: Query) -> str | None:
        if page.fault or self._has_hits(page, query.locale):
            return page.fault
        if self._no_hits[query.locale].marks <= self._marks(page, query.locale):
            return None
        return f"the reply to {page.request.shown} has no hits, and is not the usual one for that: {page.reply.excerpt}"

    def _marks(self, page: Page, locale: str) -> set[str]:
        has_body = page.reply.response.is_success and page.reply.status != httpx.codes.NO_CONTENT
        return self._settings_of(locale).search.ids.marks(page.reply) if has_body else {str(page.reply.status)}

    def _reply_to_nonsense(self, locale: str) -> _NoHits:
        pages = {word: self.first_page(Query(word, locale)) for word in NONSENSE_WORDS[:2]}
        for word, page in pages.items():
            if (
                self._settings_of(locale).search.ids.reads_a_page
                and page.reply.has_password_box
                and not page.reply.shows(word)
            ):
                raise ServerFaultError(
                    f"the reply to {page.request.shown} is a login form; give a session in `headers`"
                )
        first, second = pages.values()
        return _NoHits(self._marks(first, locale) & self._marks(second, locale), {*first.ids} & {*second.ids})

    def _require_working_search(self, locale: str) -> None:
        """Raises unless other texts are still answered. What has changed in the reply to nonsense marks nothing."""
        self._require_hits_again(locale)
        before, now = self._no_hits[locale], self._reply_to_nonsense(locale)
        self._no_hits[locale] = _NoHits(before.marks & now.marks, before.ids & now.ids)

    def _require_hits_again(self, locale: str) -> None:
        self._misses_in_a_row = 0
        if query := self._with_hits.get(locale) or next(iter(self._with_hits.values()), None):
            page = self.first_page(query)
            if not (page.ids and (query.locale not in self._no_hits or self._has_hits(page, query.locale))):
                raise ServerFaultError(
                    f"the search has stopped working: `{query.text[:60]}` had hits, "
                    f"and the reply is now {page.reply.described}"
                )
