"""Tells which document a hit stands for, where a search gives links and the documents have ids, or the reverse."""

import re
from collections.abc import Iterable, Iterator
from unicodedata import normalize
from urllib.parse import parse_qsl, unquote, urlsplit

from conformance.model.corpus import CorpusDocument

_PAGE_ENDING = re.compile(r"(/index)?\.html?$|/$")
_NUMBER_BEFORE_A_SLUG = re.compile(r"\d+(?=-)")


class KnownIds:
    """Without `reads_links`, a hit is a document's only if it is that id itself."""

    def __init__(self, ids: Iterable[str] = (), *, reads_links: bool = True) -> None:
        self._reads_links = reads_links
        self._ids: set[str] = set()
        self._by_title: dict[str, str] = {}
        self._by_address: dict[str, str] = {}
        for name in ids:
            self.add(name)

    def add(self, name: str) -> None:
        self._ids.add(name)
        self._by_title.setdefault(_as_a_title(name), name)
        if "/" in name:
            self._by_address[_address(name)] = name

    def noting(self, documents: Iterable[CorpusDocument]) -> Iterator[CorpusDocument]:
        for document in documents:
            self.add(document.id)
            yield document

    def of(self, hit: str) -> str | None:
        """Gives the id that the hit is, or whose address it has, or that stands in its link."""
        if hit in self._ids:
            return hit
        if not self._reads_links:
            return None
        if "/" not in hit and "?" not in hit:
            return self._by_title.get(_as_a_title(hit))
        address = _address(hit)
        same_page = self._by_address.get(address) or self._by_address.get(address.partition("?")[0])
        named = (part if part in self._ids else self._by_title.get(_as_a_title(part)) for part in _parts(hit))
        return same_page or next(filter(None, named), None)


def _as_a_title(name: str) -> str:
    """A wiki starts a page's name with a capital, and writes its spaces as underscores."""
    return name[:1].upper() + name[1:].replace(" ", "_")


def _address(link: str) -> str:
    """Gives the part of a link that names a page of one site."""
    path, query = _path_and_query(link)
    page = _PAGE_ENDING.sub("", normalize("NFC", unquote(path))).lstrip("/")
    return f"{page}?{query}" if query else page


def _parts(link: str) -> Iterator[str]:
    """Yields what may be an id in a link, the likeliest first."""
    path, query = _path_and_query(link)
    parameters = parse_qsl(query)
    yield from (value for name, value in parameters if name.lower() == "id")
    for segment in map(unquote, reversed(path.split("/"))):
        yield segment
        yield segment.rpartition(".")[0]
        yield from _NUMBER_BEFORE_A_SLUG.findall(segment)[:1]
    yield from (value for name, value in parameters if name.lower().endswith("id"))
    yield from (value for _, value in parameters)


def _path_and_query(link: str) -> tuple[str, str]:
    try:
        address = urlsplit(link)
    except ValueError:
        return link, ""
    return address.path, address.query
