"""A site's search as `measure` uses it: its pages are the documents, and each language has its box."""

from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

import regex

from conformance import ConformanceError, CorpusDocument, DeployedSearch, Listing, Pace, Query, Refusal, Target, some_of
from conformance.engines.site.settings import SiteSettings

if TYPE_CHECKING:
    from conformance.engines.site.box import Box
    from conformance.engines.site.browser import Browser
    from conformance.engines.site.pages import Pages

_TRIAL_WORDS = 5


class SiteSearch(DeployedSearch):
    """The modules that need Playwright or lxml are imported by `start`, since `init` loads every backend."""

    _pages: "Pages"
    _browser: "Browser"

    def __init__(self, settings: SiteSettings, folder: Path, target: Target) -> None:
        self.pace = Pace(settings.rate_in_effect, settings.max_searches)
        self.hits_setting = "--results" if settings.results else None
        self._settings = settings
        self._folder = folder
        self._target = target
        self._boxes: dict[str, Box] = {}
        self._box_of_language: dict[str, Box] = {}
        self._opened = ExitStack()

    def start(self) -> str:
        """Reads the pages and opens a box. Gives the generator's name and version."""
        from conformance.engines.site.address import Address
        from conformance.engines.site.browser import Browser
        from conformance.engines.site.folder import Folder
        from conformance.engines.site.pages import Pages

        site = self._settings.site
        source = Address(site, self.pace.rate) if self._settings.is_address else Folder(self._folder / site, site)
        self._opened.callback(source.close)
        self._browser = Browser()
        self._opened.callback(self._browser.close)
        self._browser.run(self._browser.launch(source))
        self._pages = Pages(source, self._settings, self._target)
        self.lists_all, self.searched_elsewhere = source.is_whole, self._pages.in_other_builds
        return self._pages.version

    def close(self) -> None:
        self._opened.close()

    def documents(self) -> list[CorpusDocument]:
        return self._pages.documents()

    def search(self, query: Query) -> Listing | Refusal:
        box = self._box(query.locale)
        hits = box.search(query.text)
        if not box.has_found:
            self._require_no_other_origin(box, query.locale)
        if isinstance(hits, Refusal):
            return hits
        shows = self._pages.generator.shows
        is_whole = shows == "all" or (shows != "some" and len(hits.links) < shows)
        return Listing(list(map(self._pages.ids.of_link, hits.links)), hits.has_more or (False if is_whole else None))

    def remedy(self, lang: str, retyping: str | None) -> str | None:
        from conformance.engines.site.remedies import remedy

        return remedy(self._pages, lang, retyping)

    def notes(self) -> Iterable[str]:
        return self._pages.notes

    def _box(self, lang: str) -> "Box":
        from conformance.engines.site.box import Box

        if lang not in self._box_of_language:
            url = self._pages.page_with_box(lang)
            if url not in self._boxes:
                name = self._pages.ids.path_of(url)
                self._boxes[url] = Box(self._browser, url, name, self._pages.generator, self.pace)
            self._box_of_language[lang] = self._boxes[url]
        return self._box_of_language[lang]

    def _require_no_other_origin(self, box: "Box", lang: str) -> None:
        """A search that finds nothing without a file from elsewhere is not known to be dead."""
        from conformance.engines.site.box import SEARCH_FILE
        from conformance.engines.site.source import Origin

        is_known = self._pages.generator.family != "other"
        needed = [url for url in box.refused_addresses if not is_known or SEARCH_FILE.search(url.partition("?")[0])]
        if not needed:
            return
        texts = [page.text for page in self._pages.in_language(lang)]
        words = [word for text in texts for word in regex.findall(r"\p{L}{4,}", text)[:1]]
        for word in words[:_TRIAL_WORDS]:
            box.search(word)
            if box.has_found:
                return
        hosts = some_of(sorted({Origin.of(url).host for url in needed}), 4)
        unless = "unless `--results` matches none of its hits, " if self._settings.results else ""
        raise ConformanceError(
            f"{unless}the site's search finds nothing without another origin ({hosts}), "
            "and the browser stays on the site; "
            "serve its scripts from the site itself, or measure a hosted search with an `http` target"
        )
