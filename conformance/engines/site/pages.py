"""A site's pages: which generator made them, which are meant to be found, and where to search for them."""

import json
import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from cssselect import SelectorError
from lxml.html import HtmlElement

from conformance import ConformanceError, CorpusDocument, Target, parse_html, some_of
from conformance.engines.site.generators import GENERATORS, HOSTED_SIGN, OTHER, Generator
from conformance.engines.site.page_ids import PageIds, bare
from conformance.engines.site.page_language import language_by_script, language_by_words
from conformance.engines.site.prose import prose_of, select
from conformance.engines.site.settings import SiteSettings
from conformance.engines.site.source import File, Source
from conformance.languages import language_for, primary_language

PAGES_THAT_SHOW_THE_GENERATOR = 30
_PAGES_THAT_SHOW_WORDS, _START_OF_A_PAGE = 100, 2_000
_SEARCH_PAGE = re.compile(r"/(search|suche|recherche|buscar)$")
_LISTS_AND_ERRORS = re.compile(r"/(404|genindex|print_page|(tags?|categories)(/.*)?|page/\d+)$")
_NOT_TO_BE_FOUND = (
    "meta[http-equiv=refresh], meta[http-equiv=Refresh], meta[name=robots][content*=noindex],"
    "meta[property=robots][content*=noindex]"
)
# A page in a language that the target does not serve keeps its tag, so that it is not taken for another's.
_ANY_LANGUAGE = Target.of("any", {"backend": "site", "languages": "all"})


@dataclass(frozen=True)
class Page:
    """`text` is empty where the page is not meant to be found. `build` is the address of its build's root."""

    url: str
    id: str
    text: str
    declared_lang: str
    lang: str
    build: str
    has_box: bool


def generator_of(pages: Sequence[HtmlElement]) -> Generator | None:
    return next((known for known in GENERATORS if any(select(page, known.sign) for page in pages)), None)


def is_built_site(folder: Path) -> bool:
    """A theme's templates show a search too, but their scripts' addresses are not filled in."""
    for path in (folder / name for name in ("index.html", "search.html", "search/index.html")):
        with suppress(OSError, ValueError):
            page = parse_html(path.read_bytes())
            is_template = any("{" in script.get("src", "") for script in select(page, "script[src]"))
            if (folder / "index.html").exists() and generator_of([page]) and not is_template:
                return True
    return False


class Pages:
    def __init__(self, source: Source, settings: SiteSettings, target: Target) -> None:
        self.source = source
        self._settings = settings
        self._target = target
        self._listed: dict[str, set[str]] = {}
        self._read_once: Callable[[str], File | None] = cache(source.read)
        files = source.pages(lambda url: self._is_excluded(PageIds(source.root).path_of(url)))
        self.ids = PageIds(source.root)
        self.notes = list(source.notes)
        search_pages = [file for file in files if _SEARCH_PAGE.search(bare(file.url))]
        top = [
            parse_html(file.content, file.charset) for file in files[:PAGES_THAT_SHOW_THE_GENERATOR] + search_pages[:5]
        ]
        self.generator = self._generator(top, files)
        self.version = self._version(top)
        self.all = _with_true_languages(list({page.id: page for page in map(self._page, files)}.values()))
        meant_to_be_found = [page for page in self.all if page.text and self._is_indexed(page)]
        self._searched = self._in_the_main_builds(meant_to_be_found)
        self.in_other_builds = len(meant_to_be_found) - len(self._searched)
        if not self._searched:
            raise ConformanceError(f"no page of {source.name} has text that is meant to be found")
        self._note_wrong_languages()

    def documents(self) -> list[CorpusDocument]:
        return [CorpusDocument(page.id, page.text, page.lang) for page in self._searched]

    def in_language(self, lang: str) -> list[Page]:
        """Gives the searched pages of the nearest language that has any."""
        return (
            [page for page in self._searched if page.lang == lang]
            or [page for page in self._searched if primary_language(page.lang) == primary_language(lang)]
            or [page for page in self._searched if not page.lang]
            or self._searched
        )

    def page_with_box(self, lang: str) -> str:
        """Gives the address at which a reader of this language searches."""
        own = self.in_language(lang)[0]
        for path in self.generator.search_pages:
            if file := self._read_once(urljoin(own.build, path)):
                return file.url

        def nearness(page: Page) -> tuple[bool, ...]:
            return page.has_box, page.build == own.build, page.declared_lang == own.declared_lang, page is own

        return max(self.all, key=nearness).url

    def built_file(self, lang: str, path: str) -> str:
        """Gives the text of a file in a language's build, or nothing."""
        file = self._read_once(urljoin(self.in_language(lang)[0].build, path))
        return file.content.decode(errors="replace") if file else ""

    def _generator(self, top: list[HtmlElement], files: list[File]) -> Generator:
        box, results = self._settings.box, self._settings.results
        known = generator_of(top)
        if known is None and not results:
            raise ConformanceError(self._why_no_box(top))
        generator = known or OTHER
        if known and box and results:
            # Another search has taken the place of the generator's own.
            generator = replace(OTHER, prose=known.prose, not_prose=known.not_prose, root_script=known.root_script)
            generator = replace(generator, unindexed=known.unindexed, unindexed_paths=known.unindexed_paths)
        # Once a page marks its body, Pagefind leaves out the pages that do not.
        if generator.family == "pagefind" and any(b" data-pagefind-body" in file.content for file in files):
            generator = replace(generator, prose=generator.prose[:1])
        return replace(generator, box=box or generator.box, results=results or generator.results)

    def _why_no_box(self, top: list[HtmlElement]) -> str:
        name = self.source.name
        if self._settings.box:
            return f"{name} has no search that is known, so `--box` needs `--results`: a CSS selector for the hits"
        if any(select(page, HOSTED_SIGN) for page in top):
            return f"{name} searches with Algolia, on another origin; measure that with an `http` target"
        return (
            f"found no known search box in {name}; give CSS selectors for the box and for the hits' links, "
            "as in --box '#search' --results '#hits a'"
        )

    def _version(self, top: list[HtmlElement]) -> str:
        product = self.generator.name.partition(" with ")[0]
        written = " ".join(meta.get("content", "") for page in top for meta in select(page, "meta[name=generator]"))
        if found := re.search(rf"{product.replace(' ', '.')}[ -]v?(\d[\w.]*)", written, re.IGNORECASE):
            return self.generator.name.replace(product, f"{product} {found[1]}", 1)
        # Sphinx and MkDocs name theirs in a footer or a comment.
        if found := re.search(rf"\b{product}(?: version :)? (\d+\.[\d.]*\d)", _end_of(top[0])):
            return f"{product} {found[1]}"
        if product == "Pagefind" and (file := self._read_once(f"{self.source.root}pagefind/pagefind-entry.json")):
            return f"{product} {json_object(file.content).get('version', '')}".strip()
        return self.generator.name

    def _page(self, file: File) -> Page:
        root, page_id = parse_html(file.content, file.charset), self.ids.add(file)
        for link in select(root, "link[rel=canonical][href^=http]"):
            self.ids.add_published_address(link.get("href", ""))
        build = self._build_of(file.url, root)
        is_left_out = (
            self._is_excluded(page_id)
            or _SEARCH_PAGE.search(bare(page_id))
            or _LISTS_AND_ERRORS.search(bare(page_id))
            or select(root, _NOT_TO_BE_FOUND)
            or select(root, self.generator.unindexed)
            or (self.generator.root_script and not build)
            or any(fnmatchcase(file.url.removeprefix(build), glob) for glob in self.generator.unindexed_paths)
        )
        text = "" if is_left_out else prose_of(root, self.generator)
        written = (root.get("lang") or root.get("xml:lang") or "").strip()
        declared = self._target.served_as(written) or _ANY_LANGUAGE.served_as(written) or ""
        lang = language_by_script(text, declared)
        return Page(file.url, page_id, text, declared, lang, build or self.source.root, self._has_box(root))

    def _has_box(self, root: HtmlElement) -> bool:
        try:
            return bool(select(root, self.generator.sign or self.generator.box))
        except SelectorError:  # The browser knows more selectors, and has the last word.
            return False

    def _build_of(self, url: str, root: HtmlElement) -> str:
        script = self.generator.root_script
        for element in select(root, script and f"script[src*='{script}']"):
            before = element.get("src", "").rpartition(script)[0]
            return self.source.root if "//" in before else urljoin(url, before or ".")
        return ""

    def _is_excluded(self, path: str) -> bool:
        """A glob may leave out the first slash, and a folder's name stands for all that is in it."""
        globs = ["/" + glob.removeprefix("./").strip("/") for glob in self._settings.exclude]
        return any(fnmatchcase(name, glob + end) for glob in globs for name in (path, bare(path)) for end in ("", "/*"))

    def _is_indexed(self, page: Page) -> bool:
        """MkDocs lists its pages, and leaves out those that ask for it."""
        if self.generator.family not in {"mkdocs", "material"}:
            return True
        if page.build not in self._listed:
            self._listed[page.build] = self._listed_pages(page.build)
        return not self._listed[page.build] or page.id in self._listed[page.build]

    def _listed_pages(self, build: str) -> set[str]:
        file = self._read_once(urljoin(build, "search/search_index.json"))
        entries = json_object(file.content).get("docs") if file else None
        locations = [entry.get("location", "") for entry in entries or () if isinstance(entry, dict)]
        return {self.ids.of_link(build + str(location)) for location in locations}

    def _in_the_main_builds(self, pages: list[Page]) -> list[Page]:
        """A box searches one build, so of a language's several versions only the largest is measured."""
        main: dict[str, str] = {}
        for (lang, build), _ in Counter((page.lang, page.build) for page in pages).most_common():
            main.setdefault(lang, build)
        if others := sorted({self.ids.path_of(page.build) for page in pages if page.build != main[page.lang]}):
            self.notes.append(f"Pages with a search of their own were left out: {some_of(others, 5)}.")
        return [page for page in pages if page.build == main[page.lang]]

    def _note_wrong_languages(self) -> None:
        wrong = Counter((page.lang, page.declared_lang) for page in self._searched if page.lang != page.declared_lang)
        for (lang, declared), count in wrong.items():
            name = language_for(lang).name or lang
            says = f'<html lang="{declared}">' if declared else "no <html lang>"
            pages = "1 page has" if count == 1 else f"{count} pages have"
            self.notes.append(f"{pages} {says}, but the text shows {name}, so that is what was measured.")


def _with_true_languages(pages: list[Page]) -> list[Page]:
    """Corrects the pages that say English, or nothing. One with too few words to tell goes with the others."""
    doubtful = [page for page in pages if primary_language(page.lang or "en") == "en"]
    of_all = language_by_words(" ".join(page.text[:_START_OF_A_PAGE] for page in doubtful[:_PAGES_THAT_SHOW_WORDS]))
    shown = {page.id: language_by_words(page.text[:_START_OF_A_PAGE]) or of_all for page in doubtful}
    return [
        replace(page, lang=lang) if (lang := shown.get(page.id)) and (lang != "en" or not page.lang) else page
        for page in pages
    ]


def _end_of(page: HtmlElement) -> str:
    footers = [footer.text_content() for footer in select(page, "footer, .footer")]
    return " ".join([*footers, *(comment.text or "" for comment in page.itersiblings())])


def json_object(text: str | bytes) -> dict[str, Any]:
    """Gives nothing for a file that is missing or broken: the search itself will show that."""
    try:
        value = json.loads(text)
    except ValueError:
        return {}
    return value if isinstance(value, dict) else {}
