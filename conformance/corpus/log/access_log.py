"""The searches in a web server's access log, or in a list of URLs."""

import re
import string
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, quote

from conformance.model.errors import ConformanceError, Location, some_of

# Formats differ in what stands around the request. The referrer, which comes later, is no search.
_REQUEST = re.compile(r'"[A-Z]{3,7} (?:[^"\\]|\\.)* HTTP/[\d.]+"')
_REQUEST_LINE = re.compile(r"([A-Z]{3,7}) ((?:https?:/)?/.*?)(?: HTTP/[\d.]+)?")
_METHODS = frozenset({"GET", "POST"})
# In the W3C format of IIS and CloudFront, this line names the fields of those below it.
_FIELDS = "#Fields:"
_ENCODED_TWICE = re.compile(r"%25(?=[0-9A-Fa-f]{2})")
_URL = re.compile(r"(?:https?:/)?/\S*")
_ORIGIN = re.compile(r"^https?://[^/]*")
_USUAL_PARAMETERS = frozenset({"q", "s", "query", "search", "search_query", "term", "keyword", "keywords"})
# Scanners send a few requests that are not UTF-8. More than that are a site's own encoding.
_MOST_UNDECODABLE = 0.01
_REPLACEMENT = "\ufffd"
_NOT_UTF8 = "the search in the URL is not UTF-8{}; export the searches as a table in UTF-8"
_NAMES_COUNTED = 1_000


def are_requests(lines: Sequence[str]) -> bool:
    """Whether most of these lines are requests or URLs."""
    filled = [line.strip() for line in lines if line.strip()]
    requests = sum(bool(_REQUEST.search(line) or ("?" in line and _URL.fullmatch(line))) for line in filled)
    return requests > len(filled) / 2 or any(line.startswith(_FIELDS) and "cs-uri" in line for line in filled)


class _UrlSearches:
    """Applies the two rules for the values of one parameter, in an access log and in a column of URLs alike.

    A small number is a search only on a page that is asked other things too, since `q` is also an image's quality.
    A few searches that are not UTF-8 are skipped, and more are an error.
    """

    def __init__(self) -> None:
        self.pages: set[str] = set()
        self._numbers: Counter[tuple[str, str, str | None, tuple[str, ...]]] = Counter()
        self._searches = self._undecodable = 0
        self._first_undecodable: ConformanceError | None = None

    def note_source(self, query: str, url: str, path: Path | None = None, line: int | None = None) -> None:
        """Remembers where the first search that is not UTF-8 stood, for the error.

        The URL may carry a token, so it is quoted only where no line is known.
        """
        if _REPLACEMENT not in query or self._first_undecodable:
            return
        if path:
            self._first_undecodable = ConformanceError(_NOT_UTF8.format(""), Location(path, line))
        else:
            self._first_undecodable = ConformanceError(_NOT_UTF8.format(f", in `{url[:80]}`"))

    def admits(self, page: str, query: str, count: int, lang: str | None = None, clicked: Sequence[str] = ()) -> bool:
        """Says whether this is surely a search. A small number waits until it is known what else its page is asked."""
        if _is_small_number(query):
            self._numbers[page, query, lang, tuple(clicked)] += count
            return False
        self.pages.add(page)
        self._searches += count
        if _REPLACEMENT in query:
            self._undecodable += count
        return _REPLACEMENT not in query

    def finish(self) -> list[tuple[str, int, str | None, Sequence[str]]]:
        """Returns the numbers that were searches after all. Call it once every row is read."""
        numbers: list[tuple[str, int, str | None, Sequence[str]]] = [
            (query, count, lang, clicked)
            for (page, query, lang, clicked), count in self._numbers.items()
            if page in self.pages
        ]
        searches = self._searches + sum(count for _, count, *_ in numbers)
        if self._first_undecodable and self._undecodable > searches * _MOST_UNDECODABLE:
            raise self._first_undecodable
        return numbers


class UrlColumn(_UrlSearches):
    """Finds the searches in a column of URLs, query strings or requests."""

    def __init__(self, parameter: str) -> None:
        super().__init__()
        self._parameter = parameter

    def parts(self, value: str) -> tuple[str, str]:
        """Gives the page and its search, or no search. The parameter may come with its path, as in `/search?q`."""
        url = value.strip()
        if request := _REQUEST_LINE.fullmatch(url):
            url = request[2] if request[1] in _METHODS else ""
        elif _REQUEST.search(url):
            url = _requested_url(url)
        elif not _URL.match(url) and "=" in url.partition("?")[0]:
            url = f"?{url}"
        page, values = _parts(url)
        query = values.get(_name_on(page, self._parameter), "")
        self.note_source(query, url)
        return page, query


def requested_searches(lines: Iterable[str], path: Path, parameter: str | None) -> Counter[str]:
    """Counts the values of the parameter, or of the only one that has a usual name."""
    rules: dict[str, _UrlSearches] = defaultdict(_UrlSearches)
    searches: dict[str, Counter[str]] = defaultdict(Counter)
    names: Counter[str] = Counter()
    for number, url in _urls(lines):
        page, values = _parts(url)
        for name, value in values.items():
            if name in names or len(names) < _NAMES_COUNTED:
                names[name] += 1
            if name == _name_on(page, parameter) if parameter else name in _USUAL_PARAMETERS:
                rules[name].note_source(value, url, path, number)
                if rules[name].admits(page, value, 1):
                    searches[name][value] += 1
    candidates = sorted(name for name in rules if rules[name].pages)
    if len(candidates) != 1:
        raise ConformanceError(_which_parameter(parameter, candidates, names), Location(path))
    [name] = candidates
    for query, count, *_ in rules[name].finish():
        searches[name][query] += count
    return searches[name]


def _urls(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Gives the URLs that may have parameters, with their lines' numbers. Other lines, such as errors, have none."""
    fields: list[str] = []
    for number, line in enumerate(lines, 1):
        if line.startswith(_FIELDS):
            fields = line.removeprefix(_FIELDS).lower().split()
        elif fields and not line.startswith("#"):
            yield number, _url_in_fields(fields, line)
        elif "?" in line:
            yield number, line.strip() if _URL.fullmatch(line.strip()) else _requested_url(line)


def _url_in_fields(fields: Sequence[str], line: str) -> str:
    entry = dict(zip(fields, line.strip().split("\t" if "\t" in line else None), strict=False))
    if entry.get("cs-method", "GET") not in _METHODS:
        return ""
    url = entry.get("cs-uri", "")
    if "cs-uri-query" in entry:
        url = f"{entry.get('cs-uri-stem', '')}?{entry['cs-uri-query']}"
    # CloudFront escapes the % of an escape.
    return _ENCODED_TWICE.sub("%", url) if "x-edge-location" in entry else url


def _requested_url(line: str) -> str:
    """Gives the URL of a line's quoted request, or nothing."""
    from apachelogs import InvalidEntryError

    if not (found := _REQUEST.search(line)) or "?" not in found[0]:
        return ""
    try:
        # Application servers do not escape what is not ASCII, as Apache and nginx do.
        request: str = _request_parser().parse(quote(found[0], safe=f"{string.punctuation} ")).request_line
    except InvalidEntryError:
        return ""
    method, _, url = request.rpartition(" ")[0].partition(" ")
    return url if method in _METHODS else ""


@cache
def _request_parser() -> Any:
    from apachelogs import LogParser

    return LogParser('"%r"', encoding="utf-8", errors="replace")


def _parts(url: str) -> tuple[str, dict[str, str]]:
    """Gives the path, and each parameter's last value that is not blank."""
    address, _, parameters = url.partition("?")
    values = {name: value.strip() for name, value in parse_qsl(parameters.partition("#")[0]) if value.strip()}
    return _ORIGIN.sub("", address), values


def _name_on(page: str, parameter: str) -> str:
    """Gives the parameter's name, or nothing if it is given with another page's path."""
    wanted_page, _, name = parameter.rpartition("?")
    if wanted_page and wanted_page.rstrip("/") != page.rstrip("/"):
        return ""
    return name.removesuffix("=")


def _is_small_number(value: str) -> bool:
    return value.isdecimal() and len(value) < 5


def _which_parameter(parameter: str | None, candidates: list[str], names: Counter[str]) -> str:
    if candidates:
        listed = " and ".join(f"`{name}`" for name in candidates)
        return f"the parameters {listed} could each hold the search; choose one with --query-parameter"
    found = some_of([f"`{name[:40]}`" for name, _ in names.most_common()], 8) or "none"
    return f"no request has a search in `{parameter or 'q'}` (found {found}); name the parameter with --query-parameter"
