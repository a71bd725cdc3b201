"""One name for a page, however a link spells its address."""

import re
from unicodedata import normalize
from urllib.parse import unquote, urlsplit

from conformance.engines.site.source import File, Origin

_PAGE_ENDING = re.compile(r"(/index)?(\.html?)?/?$")


class PageIds:
    """An id is the page's path from the top of the site, such as /guide/install/."""

    def __init__(self, root: str) -> None:
        self._base = unquote(urlsplit(root).path)
        self._origins = {Origin.of(root)}
        self._by_path: dict[str, str] = {}
        self._by_bare_path: dict[str, str] = {}

    def add(self, file: File) -> str:
        page_id = self.path_of(file.url)
        if query := urlsplit(file.url).query:
            page_id += f"?{query}"
            self._by_path[page_id] = page_id
            return page_id
        page_id = re.sub(r"(?<=/)index\.html?$", "", page_id)
        for path in [page_id, *(self.path_of(url) for url in file.aliases if not urlsplit(url).query)]:
            self._by_path.setdefault(path, page_id)
            self._by_bare_path.setdefault(bare(path), page_id)
        return page_id

    def add_published_address(self, url: str) -> None:
        """A built site may link to its own pages by the address that it will have."""
        self._origins.add(Origin.of(url))

    def of_link(self, url: str) -> str:
        """A page that was not read is named by its path, and one of another site by its address."""
        if Origin.of(url) not in self._origins:
            return url
        path = self.path_of(url)
        exact = self._by_path.get(f"{path}?{urlsplit(url).query}") or self._by_path.get(path.removesuffix("index.html"))
        return exact or self._by_bare_path.get(bare(path), path)

    def path_of(self, url: str) -> str:
        path = normalize("NFC", re.sub("/+", "/", unquote(urlsplit(url).path)))
        if f"{path}/".startswith(self._base):
            return "/" + path[len(self._base) :]
        return "/.." * (self._base.count("/") - 1) + path


def bare(path: str) -> str:
    """Equal for a, a/, a.html and a/index.html."""
    return _PAGE_ENDING.sub("", path, count=1)
