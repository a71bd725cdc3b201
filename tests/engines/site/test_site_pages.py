"""Reading a site's pages, which needs no browser."""

import json
from contextlib import closing
from itertools import pairwise

import httpx
import pytest

from conformance import ConformanceError, UnreachableError
from conformance.engines.site import address
from conformance.engines.site.address import Address
from conformance.engines.site.backend import SiteBackend
from conformance.engines.site.folder import Folder
from conformance.engines.site.page_language import language_by_script
from conformance.engines.site.pages import Pages
from conformance.engines.site.remedies import remedy
from conformance.languages import LANGUAGES
from conformance.measure.retypings import retypings_for
from tests.engines.site.opened import backend_for
from tests.engines.site.small_sites import SELECTORS, page, serving, written

PAGEFIND = '<script src="/repo/pagefind/pagefind-ui.js"></script>'


def sphinx_page(text, up="", lang="de"):
    return page(f'<div role="main">{text}</div>', lang, f'<script src="{up}_static/doctools.js?v=1"></script>')


def read(source, **keys):
    backend = backend_for("unused", **keys)
    return Pages(source, backend.settings("all"), backend.target)


@pytest.fixture
def pages_of(tmp_path):
    folders = []

    def pages(files, **keys):
        folders.append(Folder(written(tmp_path, files), "site"))
        return read(folders[-1], **keys)

    yield pages
    for folder in folders:
        folder.close()


def texts(pages):
    return {document.id: document.text for document in pages.documents()}


def test_the_text_is_the_prose_alone(pages_of):
    body = """<header>Kopf</header><nav>Menü</nav><main><h1>Ti<b>tel</b><a class="headerlink">¶</a></h1><p>Eins
    zwei</p><p>drei<br>vier<code>x</code>fünf</p><pre>code</pre><script>js</script><ul><li>a</li><li>b</li></ul>
    <ruby>東<rt>とう</rt></ruby>京<!-- c -->都</main><footer>Fuß</footer>"""
    assert texts(pages_of({"index.html": page(body)}, **SELECTORS)) == {
        "/": "Titel\nEins zwei\ndrei\nvier\nfünf\na\nb\n東京都"
    }


def test_pages_that_are_not_meant_to_be_found_are_left_out(pages_of):
    paths = ["a.html", "404.html", "search/index.html", "genindex.html", "tags/x.html", "old/b.html", "draft-1.html"]
    files = dict.fromkeys(paths, page("Wort")) | {
        "moved.html": page("Wort", head='<meta http-equiv="refresh" content="0; url=a.html">'),
        "hidden.html": page("Wort", head='<meta name="robots" content="noindex">'),
        "empty.html": "",
    }
    assert texts(pages_of(files, exclude=["old/", "/draft-*"], **SELECTORS)) == {"/a.html": "Wort"}


def test_every_spelling_of_a_link_gives_the_page_s_id(pages_of):
    marked = page(
        "<p>Rand</p><p data-pagefind-body>Wort</p>", head='<link rel="canonical" href="https://example.org/">'
    )
    files = {"index.html": page("Start", head=PAGEFIND), "pagefind/pagefind-ui.js": ""}
    pages = pages_of(files | dict.fromkeys(["ä b/index.html", "c.html", "d.html", "d/index.html"], marked))
    assert texts(pages) == dict.fromkeys(["/ä b/", "/c.html", "/d.html", "/d/"], "Wort")
    root = pages.source.root
    assert root.endswith("/repo/")
    links = ["%C3%A4%20b/", "%C3%A4%20b/index.html#x", "%C3%A4%20b?highlight=y", "c", "c.html?q=1", "d.html", "d/"]
    ids = [pages.ids.of_link(root + link) for link in links]
    assert ids == ["/ä b/", "/ä b/", "/ä b/", "/c.html", "/c.html", "/d.html", "/d/"]
    assert pages.ids.of_link("https://example.org/repo/c") == "/c.html"
    assert pages.ids.of_link("https://example.com/repo/c") == "https://example.com/repo/c"
    assert pages.ids.of_link(root.removesuffix("repo/") + "c.html") == "/../c.html"


def test_the_server_gives_nothing_outside_the_folder(tmp_path):
    written(tmp_path, {"site/a.html": page("Wort"), "private.txt": "x"})
    with closing(Folder(tmp_path / "site", "site")) as folder:
        statuses = [httpx.get(folder.root + path, trust_env=False).status_code for path in ("a", "%2e%2e/private.txt")]
    assert statuses == [200, 404]


def test_german_under_a_themes_default_english_is_german(pages_of):
    german = "Wenn Sie das Programm auf dem Rechner starten, dann wird es mit den Daten aus der Datei geladen. " * 3
    english = "When you start the program on your own computer, it will be loaded with all of the data. " * 3
    files = {"a.html": page(german * 9, "en"), "b.html": page("Größe", "en"), "c.html": page(english, "en")}
    assert [document.lang for document in pages_of(files, **SELECTORS).documents()] == ["de", "de", "en"]


def test_a_language_is_a_checked_tag_or_what_the_script_shows(pages_of):
    japanese = "東京都の地下鉄は朝に混雑します。Linux と Docker を使います。"
    files = {
        "a.html": page("北京的地铁", "zh_CN"),
        "b.html": page(japanese, "en"),
        "c.html": page("Wort", "{{ lang }}"),
        "d.html": page("Größe", "de").replace("utf-8", "latin1").encode("latin1"),
    }
    pages = pages_of(files, **SELECTORS)
    assert [document.lang for document in pages.documents()] == ["zh-CN", "ja", "", "de"]
    assert texts(pages)["/d.html"] == "Größe"
    assert pages.notes == ['1 page has <html lang="en">, but the text shows Japanese, so that is what was measured.']


@pytest.mark.parametrize(
    ("text", "declared", "lang"),
    [
        ("早晨的车站非常拥挤，乘客需要提前购买车票", "en", "zh"),
        ("학생들이 도서관에서 공부한다", "", "ko"),
        ("Студенты читают новые книги", "en", "ru"),
        ("Студенти читають нові книжки", "en", "uk"),
        ("ذهب الأطفال إلى المدرسة صباحا", "en", "ar"),
        ("Οι μαθητές διαβάζουν βιβλία", "en", "el"),
        ("The capital is written 東京 in Japanese, and is large.", "en", "en"),
        ("東京都知事選挙結果一覧", "ja", "ja"),
        ("Студенти читају нове књиге", "sr", "sr"),
    ],
)
def test_the_script_overrules_only_a_language_that_it_cannot_be(text, declared, lang):
    assert language_by_script(text, declared) == lang


def test_each_language_is_searched_in_its_own_largest_build(pages_of):
    files = {f"{build}/search.html": sphinx_page("Suche") for build in ("v1", "v2", "ja")}
    files |= {
        "v1/a.html": sphinx_page("alt"),
        "v2/a.html": sphinx_page("neu"),
        "v2/b/c.html": sphinx_page("neu", "../"),
    }
    files |= {"v2/_modules/x.html": sphinx_page("code", "../"), "ja/a.html": sphinx_page("東京", lang="ja")}
    pages = pages_of(files)
    assert texts(pages).keys() == {"/v2/a.html", "/v2/b/c.html", "/ja/a.html"}
    assert pages.page_with_box("de").endswith("/v2/search.html")
    assert pages.page_with_box("ja").endswith("/ja/search.html")
    assert pages.notes == ["Pages with a search of their own were left out: /v1/."]
    assert pages.in_other_builds == 1


@pytest.mark.parametrize(
    ("files", "keys", "message"),
    [
        ({"index.md": "# Text"}, {}, "has no HTML page; build the site"),
        ({"index.html": page("Wort")}, {}, "found no known search box"),
        ({"index.html": page("Wort")}, {"box": "#q"}, "`--box` needs `--results`"),
        ({"index.html": page('<div id="docsearch"></div>')}, {}, "searches with Algolia"),
        ({"index.html": page("Wort")}, SELECTORS | {"exclude": "*"}, "no page of site has text"),
        ({"index.html": page("Wort")}, {"rate": 0}, "`rate` must be more than 0"),
    ],
)
def test_a_site_that_cannot_be_measured_is_one_error(files, keys, message, pages_of):
    with pytest.raises(ConformanceError, match=message):
        pages_of(files, **keys)


def test_an_address_is_read_by_links_and_sitemap_at_the_rate_and_on_its_origin():
    with serving({}) as other, serving({}) as site, closing(Address(f"{site.url}docs", 50)) as source:
        links = ["a.html#top", "away", "old", "a.html?delete=1", "../blog.html", "logo.png", other.url, "http://["]
        entries = "".join(f"<url><loc>{url}</loc></url>" for url in (f"{site.url}docs/b/", f"{other.url}docs/c/"))
        site.files |= {
            "docs": ("/docs/",),
            "docs/index.html": page("<nav>" + "".join(f'<a href="{link}">x</a>' for link in links) + "</nav>"),
            "docs/a.html": page("Eins"),
            "docs/b/index.html": page("Zwei"),
            "docs/away": (other.url,),
            "docs/old": ("/docs/a.html",),
            "docs/sitemap.xml": f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{entries}</urlset>',
        }
        pages = read(source, **SELECTORS)
    assert texts(pages) == {"/a.html": "Eins", "/b/": "Zwei"}
    assert pages.ids.of_link(f"{site.url}docs/old") == "/a.html"
    assert other.asked == []
    assert not [path for _, path in site.asked if "?" in path or "blog" in path or "png" in path]
    gaps = [later - earlier for (earlier, _), (later, _) in pairwise(site.asked[1:])]
    assert sum(gaps) > 0.8 * len(gaps) / 50


def test_the_page_limit_of_an_address_is_stated(monkeypatch):
    monkeypatch.setattr(address, "MOST_PAGES", 2)
    files = {name: page('Wort <a href="a">a</a> <a href="b">b</a>') for name in ("index.html", "a", "b")}
    with serving(files) as site, closing(Address(site.url, None)) as source:
        assert read(source, **SELECTORS).notes[0].startswith("Only 2 pages were read")


def test_an_address_that_gives_no_site_is_one_error():
    with serving({"private": 401, "moved": ("http://localhost:1/",)}) as site:
        for path, message in [("private", "HTTP 401"), ("moved", "redirects to another origin")]:
            with closing(Address(site.url + path, None)) as source, pytest.raises(ConformanceError, match=message):
                read(source)
    with closing(Address(site.url, None)) as source, pytest.raises(UnreachableError):
        read(source)


def test_only_an_address_has_a_rate_by_default_and_nothing_is_indexed():
    folder, live = backend_for("site"), backend_for("https://example.org/")
    assert (folder.deployed().pace.rate, live.deployed().pace.rate, live.deployed().pace.most) == (None, 10, 700)
    assert folder.deployed() is folder.deployed()
    with pytest.raises(ConformanceError, match="cannot index"):
        folder.observe([])


def test_init_recognises_a_built_site_with_a_search(tmp_path):
    files = {
        "built/index.html": sphinx_page("Wort"),
        "plain/index.html": page("Wort"),
        "theme/index.html": sphinx_page("Wort", "{{ root }}"),
    }
    written(tmp_path, files)
    claims = [SiteBackend.recognises(str(tmp_path / name), b"") for name in ("built", "plain", "theme", "none")]
    assert claims == [True, False, False, False]
    (target,) = SiteBackend.draft([str(tmp_path / "built")], tmp_path).targets
    assert target.keys.values == {"backend": "site", "site": "built"}


@pytest.mark.parametrize(
    ("config", "retyping", "advice"),
    [
        ({"lang": ["en"], "min_search_length": 3}, None, "`lang: ja` and `min_search_length: 1`."),
        ({"lang": ["ja"], "min_search_length": 3}, "word-in-run", "plugin `min_search_length: 1`."),
        ({"lang": ["ja"], "min_search_length": 1}, "as-written", "MkDocs has no setting for this. Pagefind"),
        ({"lang": ["ja"], "min_search_length": 1}, "other-width", "MkDocs has no setting for this. It takes"),
    ],
)
def test_a_remedy_names_only_what_is_not_set_yet(config, retyping, advice, pages_of):
    home = page("東京", "ja", '<script src="search/main.js"></script>')
    index = json.dumps({"config": config, "docs": [{"location": "#top"}]})
    pages = pages_of({"index.html": home, "unlisted.html": home, "search/search_index.json": index})
    assert texts(pages) == {"/": "東京"}
    assert advice in remedy(pages, "ja", retyping)


def test_every_retyping_has_a_remedy(pages_of):
    pages = pages_of({"index.html": sphinx_page("Wort")})
    for language in LANGUAGES:
        for name in [None, *(retyping.name for retyping in retypings_for(language.code))]:
            assert remedy(pages, language.code, name)
