"""The real generators. They are too large for every run: tox -e sites"""

import os
import re
from pathlib import Path

import pytest
import yaml

from conformance import Listing, Query, Refusal
from tests.engines.site import by_hand, generators
from tests.engines.site.opened import opened
from tests.engines.site.prose import PAGES, TYPED

pytestmark = pytest.mark.skipif(not os.environ.get("CONFORMANCE_SITES"), reason="run `tox -e sites` for the generators")


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """Builds each site once. Where CONFORMANCE_BUILT_SITES names a folder, the sites are kept in it between runs."""
    sites = Path(os.environ.get("CONFORMANCE_BUILT_SITES") or tmp_path_factory.mktemp("sites"))

    def build(generator, lang, variant=None, **settings):
        site = sites / "-".join(filter(None, [generator, variant, lang]))
        if not site.exists():
            getattr(generators, generator)(tmp_path_factory.mktemp("source"), site, lang, **settings)
        return site

    return build


def numbers(listing):
    assert isinstance(listing, Listing), listing
    return {int(number) for number in re.findall(r"/p(\d+)", " ".join(listing.ids))}


@pytest.mark.parametrize("lang", ["de", "ja"])
@pytest.mark.parametrize("generator", by_hand.STEPS)
def test_fifty_searches_find_what_typing_by_hand_finds(generator, lang, built, browser):
    site, words = built(generator, lang), TYPED[lang]
    with opened(site) as search:
        found = {word: numbers(search.search(Query(word, lang))) for word in words}
    assert found == by_hand.typed_by_hand(browser, site, generator, words)
    assert len(found) == 50
    assert any(found.values())


@pytest.mark.parametrize(
    ("generator", "variant", "settings"),
    [
        *((generator, None, {}) for generator in by_hand.STEPS),
        ("mkdocs", "readthedocs", {"theme": "readthedocs"}),
        *(("sphinx", theme, {"html_theme": theme}) for theme in ("furo", "sphinx_rtd_theme", "pydata_sphinx_theme")),
        ("sphinx", "dirhtml", {"builder": "dirhtml"}),
        ("docusaurus", "lunr", {"plugin": "docusaurus-lunr-search", "languages": ["de"]}),
        ("docusaurus", "cmfcmf", {"plugin": "@cmfcmf/docusaurus-search-local", "language": "de", "indexBlog": False}),
    ],
)
def test_each_theme_gives_its_prose_under_the_ids_of_its_hits(generator, variant, settings, built):
    with opened(built(generator, "de", variant, **settings)) as search:
        ids = {document.text: document.id for document in search.documents() if document.lang == "de"}
        ids.pop("Start", None)
        assert ids.keys() == {f"{title}\n{text}" for title, text in PAGES["de"]}
        for title, text in PAGES["de"]:
            longest = max(re.findall(r"\w+", text.replace("Handbuch", "")), key=len)
            assert ids[f"{title}\n{text}"] in search.search(Query(longest, "de")).ids
            assert search.search(Query("9999", "de")).ids == []


@pytest.mark.parametrize("generator", ["mkdocs", "material", "sphinx", "pagefind"])
def test_a_long_list_is_read_to_its_end(generator, built, monkeypatch):
    monkeypatch.setitem(PAGES, "de", PAGES["de"] * 3)
    with opened(built(generator, "de", "long")) as search:
        for _ in range(4):
            listing = search.search(Query("Handbuch", "de"))
            assert (numbers(listing), listing.has_more) == (set(range(42)), False)


def test_the_search_of_sphinx_is_dead_in_chinese(built):
    with opened(built("sphinx", "zh", language="zh_CN")) as search:
        assert {document.lang for document in search.documents()} == {"zh-CN"}
        for word in TYPED["zh"]:
            answer = search.search(Query(word, "zh-CN"))
            assert isinstance(answer, Refusal)
            assert "Stemmer is not defined" in answer.reason


def vitepress_options(code):
    return {"options": f"{{miniSearch: {{options: {{{code}}}}}}}"}


@pytest.mark.parametrize(
    ("generator", "lang", "retyping", "typed", "number", "applied"),
    [
        ("mkdocs", "ja", "word-in-run", "紅葉", 1, yaml.safe_load),
        ("vitepress", "de", "digraphs", "Aepfel", 1, vitepress_options),
        ("vitepress", "ja", "word-in-run", "紅葉", 1, vitepress_options),
        ("sphinx", "zh", None, "番茄", 2, lambda code: {"language": "zh_CN", "code": code}),
    ],
)
def test_a_remedy_works_as_it_is_printed(generator, lang, retyping, typed, number, applied, built):
    with opened(built(generator, lang, **({"language": "zh_CN"} if lang == "zh" else {}))) as search:
        before = search.search(Query(typed, lang))
        code = re.findall("`([^`]+)`", search.remedy(lang, retyping))[-1]
    with opened(built(generator, lang, "mended", **applied(code))) as search:
        assert number in numbers(search.search(Query(typed, lang)))
    assert isinstance(before, Refusal) or number not in numbers(before)
