"""A live site, read through its links and its sitemap: at the target's rate, and never off its origin."""

import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import PurePosixPath
from urllib.parse import urldefrag, urljoin, urlsplit

import httpx
from lxml import etree

from conformance import ConformanceError, Pace, ServerFaultError, UnreachableError, __version__, parse_html
from conformance.engines.site.prose import select
from conformance.engines.site.source import File, Origin, Source

MOST_PAGES = 200
_MOST_REQUESTS = 2 * MOST_PAGES
_MOST_REDIRECTS = 5
_MOST_SITEMAPS = 5
_MOST_BYTES = 50_000_000
_SECONDS = 60
_BUSY = frozenset({429, 502, 503, 504})
_PAGE_SUFFIXES = frozenset({"", ".html", ".htm", ".xhtml", ".php", ".asp", ".aspx", ".jsp"})


class _NoFileError(ConformanceError):
    """The site answered, but not with the file."""


class Address(Source):
    def __init__(self, address: str, rate: float | None) -> None:
        super().__init__()
        try:
            url = httpx.URL(address.strip())
        except httpx.InvalidURL:
            url = httpx.URL()
        if url.scheme not in {"http", "https"} or not url.host or not Origin.of(str(url)).host:
            raise ConformanceError("`site` must be a folder, or an address such as https://example.org/docs/")
        self.credentials = (url.username, url.password) if url.userinfo else None
        self.name = str(url.copy_with(userinfo=b"", fragment=None))
        self.root = urljoin(self.name, ".")
        self._pace = Pace(rate, sys.maxsize)
        # The browser uses no proxy either.
        self._client = httpx.Client(
            auth=self.credentials,
            headers={"User-Agent": f"analyzer-conformance/{__version__}"},
            timeout=httpx.Timeout(_SECONDS, connect=10),
            transport=httpx.HTTPTransport(),
        )

    def pages(self, is_excluded: Callable[[str], bool]) -> list[File]:
        first = self._get(self.name, only_html=True)
        links = list(_links(first))
        # An address without a closing slash is a folder's if it leads there, or has pages below it.
        if any(url.startswith(f"{self.name}/") for url in (first.url, *links)):
            self.root = f"{self.name}/"
        found = {first.url: first}
        seen = {first.url, *first.aliases}
        queue = deque([*links, *self._sitemap()])
        while queue and len(found) < MOST_PAGES and self._pace.sent < _MOST_REQUESTS:
            url = queue.popleft()
            if url in seen or not self._is_page(url) or is_excluded(url):
                continue
            seen.add(url)
            if (file := self.read(url, only_html=True)) and file.url.startswith(self.root):
                seen.add(file.url)
                found[file.url] = file._replace(aliases=file.aliases + found.get(file.url, file).aliases)
                queue += _links(file)
        if any(url not in seen and self._is_page(url) and not is_excluded(url) for url in queue):
            self.is_whole = False
            self.notes.append(
                f"Only {len(found)} pages were read: the limit for an address is {MOST_PAGES}. "
                "Give the built folder to measure more."
            )
        return list(found.values())

    def read(self, url: str, only_html: bool = False) -> File | None:
        try:
            return self._get(url, only_html)
        except _NoFileError:
            return None

    def close(self) -> None:
        self._client.close()

    def _is_page(self, url: str) -> bool:
        if not url.startswith(self.root):
            return False
        path = urlsplit(url).path
        suffix = PurePosixPath(path).suffix.lower()
        return path.endswith("/") or suffix in _PAGE_SUFFIXES or suffix[1:].isdecimal()

    def _sitemap(self) -> Iterator[str]:
        sitemaps = list(dict.fromkeys([f"{self.root}sitemap.xml", urljoin(self.root, "/sitemap.xml")]))
        for _ in range(_MOST_SITEMAPS):
            if sitemaps and (file := self.read(sitemaps.pop(0))):
                try:
                    tree = etree.fromstring(file.content, etree.XMLParser(resolve_entities=False))
                except etree.XMLSyntaxError:
                    continue
                sitemaps += [(entry.text or "").strip() for entry in tree.iterfind("{*}sitemap/{*}loc")]
                yield from ((entry.text or "").strip() for entry in tree.iterfind("{*}url/{*}loc"))

    def _get(self, url: str, only_html: bool) -> File:
        visited: list[str] = []
        while len(visited) <= _MOST_REDIRECTS:
            if Origin.of(url) != Origin.of(self.root):
                raise _NoFileError(f"{self.name} redirects to another origin, {url}; if that is your site, give it")
            reply, content = self._request(url, only_html)
            if not reply.next_request:
                return File(url, content, reply.charset_encoding, tuple(visited))
            visited.append(url)
            url = urldefrag(str(reply.next_request.url.copy_with(userinfo=b""))).url
        raise _NoFileError(f"{visited[0]} redirects in a circle")

    def _request(self, url: str, only_html: bool) -> tuple[httpx.Response, bytes]:
        self._pace.before_search()
        deadline = time.monotonic() + _SECONDS
        try:
            with self._client.stream("GET", url) as reply:
                if reply.next_request:
                    return reply, b""
                if not reply.is_success:
                    kind = ServerFaultError if reply.status_code in _BUSY else _NoFileError
                    advice = "; try a lower `rate`" if reply.status_code in _BUSY else ""
                    raise kind(f"{url} answered with HTTP {reply.status_code}{advice}")
                if only_html and "html" not in reply.headers.get("Content-Type", "html"):
                    raise _NoFileError(f"{url} is not an HTML page")
                content = bytearray()
                for chunk in reply.iter_bytes():
                    content += chunk
                    if len(content) > _MOST_BYTES or time.monotonic() > deadline:
                        raise _NoFileError(f"{url} is too large, or comes too slowly")
                return reply, bytes(content)
        except httpx.InvalidURL:
            raise _NoFileError(f"{url} is not an address") from None
        except httpx.HTTPError as error:
            fault = UnreachableError if self._pace.sent == 1 and isinstance(error, httpx.ConnectError) else None
            raise (fault or ServerFaultError)(f"cannot read {url}: {str(error) or type(error).__name__}") from None


def _links(page: File) -> Iterator[str]:
    """A link with a query is not followed: it may be an action, or one of endless views of a list."""
    root = parse_html(page.content, page.charset)
    base = next((element.get("href", "") for element in select(root, "base[href]")), "")
    written = [element.get("href", "") for element in select(root, "a[href], link[rel=alternate][hreflang]")]
    written += [element.get("content", "").partition("=")[2] for element in select(root, "meta[http-equiv=refresh]")]
    for link in written:
        try:
            url = httpx.URL(page.url).join(base).join(link.strip(" '\"\n"))
        except (httpx.InvalidURL, ValueError):
            continue
        if not url.query:
            yield str(url.copy_with(fragment=None))
