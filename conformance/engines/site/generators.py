"""The site generators that are known: how to tell each, where its prose is, and how its search box works."""

from dataclasses import dataclass, replace
from typing import Literal

Family = Literal["mkdocs", "material", "sphinx", "vitepress", "docusaurus", "pagefind", "other"]


@dataclass(frozen=True, kw_only=True)
class Generator:
    """Text is a CSS selector, unless a field says otherwise."""

    name: str
    family: Family
    sign: str = ""
    """Matches in the HTML of a page that has this search."""
    root_script: str = ""
    """How the address of one of its scripts goes on from the root of the build. Each build has an index of its own."""

    prose: tuple[str, ...] = ("main, [role=main]", "article", "body")
    """The first that matches holds the text that is indexed. A page with none is not searched."""
    not_prose: str = ""
    unindexed: str = ""
    """Matches in a page that is not searched."""
    unindexed_paths: tuple[str, ...] = ()
    """Globs, from the root of the build."""

    search_pages: tuple[str, ...] = ()
    """Paths from the root of the build. The first that exists has the box; with none, every page has it."""
    opener: str = ""
    box: str
    results: str
    more: str = ""
    """The button that lists further hits."""
    scrolls: str = ""
    """The list that grows when it is scrolled."""
    total: str = ""
    """The text that says how many pages were found."""
    shows: int | Literal["all", "some"] = "all"
    """How many hits a user can reach."""
    submits: bool | None = False
    """Whether the box needs Enter. None is found out by trying."""
    on_load: str = ""
    """JavaScript that runs once a page is read, before its own handlers."""
    resubmit: str = ""
    """JavaScript that makes the results page search for the text in its address."""


OTHER = Generator(
    name="unknown generator",
    family="other",
    box="input[type=search], input[name=q]",
    results="",
    shows="some",
    submits=None,
)
PAGEFIND = Generator(
    name="Pagefind",
    family="pagefind",
    sign="script[src*='pagefind-ui'], link[href*='pagefind-ui']",
    prose=("[data-pagefind-body]", *OTHER.prose),
    not_prose="[data-pagefind-ignore]",
    box=".pagefind-ui__search-input",
    results=".pagefind-ui__result-link",
    more=".pagefind-ui__button",
)
_DOCUSAURUS = Generator(
    name="Docusaurus",
    family="docusaurus",
    root_script="assets/js/main.",
    prose=(".theme-doc-markdown, #__blog-post-container",),
    # Other versions of the docs have their own index.
    unindexed=".theme-doc-version-banner",
    box="",
    results="",
    shows="some",
)
EASYOPS = replace(
    _DOCUSAURUS,
    name="Docusaurus with @easyops-cn/docusaurus-search-local",
    sign="#__docusaurus .navbar__search[class*=searchBarContainer]",
    # The box's "See all results" leads here.
    search_pages=("search/", "search.html"),
    box="input[class*=searchQueryInput]",
    results="article[class*=searchResultItem] h2 a",
    shows=100,
)
DOCUSAURUS_LUNR = replace(
    _DOCUSAURUS,
    name="Docusaurus with docusaurus-lunr-search",
    sign="#__docusaurus #search_input_react",
    box="#search_input_react",
    results="a.algolia-docsearch-suggestion",
)
CMFCMF = replace(
    _DOCUSAURUS,
    name="Docusaurus with @cmfcmf/docusaurus-search-local",
    sign="#__docusaurus .dsla-search-wrapper",
    opener=".aa-DetachedSearchButton",
    box=".aa-Input",
    results="a.aa-ItemLink",
)

# Pagefind is first, since it is added to the output of the others.
GENERATORS = (
    replace(PAGEFIND, name="Starlight", sign="site-search #starlight__search", opener="site-search [data-open-modal]"),
    PAGEFIND,
    replace(
        PAGEFIND,
        sign="pagefind-modal-trigger, pagefind-input, pagefind-searchbox",
        opener="pagefind-modal-trigger button",
        box=".pf-input, .pf-searchbox-input",
        results=".pf-result-link, a.pf-searchbox-result",
        more="",
        # It fills in a hit only when that is scrolled into view.
        shows="some",
    ),
    Generator(
        name="MkDocs Material",
        family="material",
        sign="[data-md-component=search-query]",
        root_script="assets/javascripts/bundle.",
        prose=(".md-content__inner",),
        not_prose="[data-search-exclude], .md-source-file, .md-feedback, .md-tag, .md-post--excerpt",
        opener="label.md-header__button[for=__search]",
        box="[data-md-component=search-query]",
        results=".md-search-result__item > .md-search-result__link",
        scrolls=".md-search__scrollwrap",
        total=".md-search-result__meta",
    ),
    Generator(
        name="MkDocs",
        family="mkdocs",
        sign="script[src$='search/main.js']",
        root_script="search/main.js",
        search_pages=("search.html",),
        opener="[data-bs-target='#mkdocs_search_modal'], [data-target='#mkdocs_search_modal']",
        box="#mkdocs-search-query",
        results="#mkdocs-search-results h3 a",
    ),
    Generator(
        name="Sphinx",
        family="sphinx",
        sign="script[src*='_static/doctools.js']",
        root_script="_static/doctools.js",
        prose=("article.bd-article", "[role=main]", "main", "div.body"),
        not_prose=".toctree-wrapper, .contents, .sig, .math, .no-search, .admonition-title, .viewcode-link",
        unindexed_paths=("_*", "genindex*", "*-modindex*"),
        search_pages=("search.html", "search/"),
        box="input[name=q]",
        results="#search-results ul.search > li > a",
        submits=True,
        # A summary would fetch the page of each hit.
        on_load="if (typeof DOCUMENTATION_OPTIONS === 'object') DOCUMENTATION_OPTIONS.SHOW_SEARCH_SUMMARY = false",
        resubmit="document.getElementById('search-results').replaceChildren(); Search.init()",
    ),
    Generator(
        name="VitePress",
        family="vitepress",
        sign=".VPNavBarSearch #local-search",
        prose=("main .vp-doc",),
        not_prose="span.lang, .custom-block-title, .VPBadge",
        opener="#local-search button",
        box="#localsearch-input",
        results=".VPLocalSearchBox a.result",
        shows=16,
    ),
    EASYOPS,
    DOCUSAURUS_LUNR,
    CMFCMF,
)
# A search that another origin answers.
HOSTED_SIGN = "#docsearch, .DocSearch-Button, link[href*='algolia.net'], script[src*=docsearch]"
