"""ICU, kuromoji, nori, smartcn and stempel: Solr's real factories, and on OpenSearch a stand-in for its plugins."""

import json
import os

import httpx
import pytest

from conformance.contract import BackendContract, case, run, statuses
from conformance.engines.lucene.token_graph import Token, lost_branches
from scripts.matrix.running import setups, with_plugins
from tests.availability import EXHAUSTIVE
from tests.engines.plain_searches import on_solr
from tests.engines.solr.setups import schema, text_field

pytestmark = pytest.mark.server
on_each = pytest.mark.parametrize("backend", ["opensearch", "solr"], ids=["opensearch-stand-in", "solr"])
FOLDING = '<filter name="icuFolding"/>'
# A document, queries that should find it, and queries that should not.
PAIRS = {
    "ja": ("東京都でﾊﾟﾝを食べました", ["食べる", "パン"], ["京都"]),
    "ko": ("學校에서 책을 읽었다", ["학교", "읽다"], ["교"]),
    "zh-Hans": ("我们在图书馆看书。", ["圖書館", "图书馆"], ["在图", "。"]),
    "pl": ("Rozmowa o książkach", ["książka"], ["rower"]),
    "km": ("ខ្ញុំទៅសាលារៀន", ["សាលារៀន"], ["ផ្សារ"]),
}


@pytest.fixture
def base(backend, engine):
    return {"backend": backend, **with_plugins(backend, engine)}


@pytest.fixture
def on_schema(base, tmp_path):
    def keys(*parts):
        (tmp_path / "schema.xml").write_text(schema(*parts), encoding="utf-8")
        return {**base, "schema": "schema.xml", "field": "title"}

    return keys


@pytest.mark.parametrize("backend", ["solr"])
class TestContractWithICU(BackendContract):
    sample_size = 200 if EXHAUSTIVE else 8

    @pytest.fixture
    def keys(self, on_schema):
        return on_schema(text_field(index=FOLDING, tokenizer="icu"))

    @pytest.fixture
    def lopsided_keys(self, on_schema):
        return on_schema(text_field(index=FOLDING, query="", tokenizer="icu"))

    @pytest.fixture
    def plain_search(self, base):
        own = text_field(index=FOLDING, tokenizer="icu")
        with (
            httpx.Client(base_url=base["url"], trust_env=False, timeout=120) as client,
            on_solr(client, "solr-plugins", f"plain{os.getpid()}", own) as search,
        ):
            yield search

    if not EXHAUSTIVE:  # The slowest, and the analyzer has no part in it.
        test_a_verdict_depends_on_its_case_alone = None


@on_each
def test_the_profile_finds_what_takes_a_dictionary(base):
    cases = [case(text, lang=lang, match=match, no_match=no_match) for lang, (text, match, no_match) in PAIRS.items()]
    checks = run({**base, "profile": "plugins", "languages": list(PAIRS)}, cases)
    assert len(statuses(checks, "recall")) == 8
    # The limit that the manual gives: smartcn does not know a word in traditional characters.
    assert [(check.check, check.query) for check in checks if check.status != "pass"] == [("recall", "圖書館")]


def test_the_matrix_calls_the_stand_in_one_and_has_no_elasticsearch_with_plugins():
    named = [name for b in ("opensearch", "elasticsearch", "solr") for name in setups(b) if "plugins" in name]
    assert named == ["opensearch-plugins-stand-in", "solr-plugins"]


@pytest.fixture
def nori(base, backend, on_schema, tmp_path):
    """`nori(mode)` indexes words whole and in parts, and searches in that mode. Both sides drop endings."""

    def keys(search_mode):
        modes = {"index": "mixed", "query": search_mode}
        if backend == "solr":
            chain = '<tokenizer name="korean" decompoundMode="{}"/><filter name="koreanPartOfSpeechStop"/>'
            sides = "".join(f'<analyzer type="{side}">{chain.format(mode)}</analyzer>' for side, mode in modes.items())
            return on_schema(
                f'<field name="title" type="ko"/><fieldType name="ko" class="solr.TextField">{sides}</fieldType>'
            )
        analysis = {
            "tokenizer": {side: {"type": "nori_tokenizer", "decompound_mode": mode} for side, mode in modes.items()},
            "analyzer": {side: {"tokenizer": side, "filter": ["nori_part_of_speech"]} for side in modes},
        }
        title = {"type": "text", "analyzer": "index", "search_analyzer": "query"}
        definition = {"settings": {"analysis": analysis}, "mappings": {"properties": {"title": title}}}
        (tmp_path / "index.json").write_text(json.dumps(definition))
        return {**base, "definition": "index.json"}

    return keys


@on_each
def test_a_branch_that_the_parser_loses_is_no_difference_between_the_sides(nori, tmp_path):
    texts = ["고양이가 잔다", "매운 음식과 가벼운 가방", "여기는 도서관입니다"]
    cases = [case(text, f"c{number}", "ko") for number, text in enumerate(texts)]
    checks = run(nori("mixed"), [*cases, case("자고 싶어", "loss", "ko", match=["잔다"])], tmp_path)
    assert set(statuses(checks, "parity")) == {"pass"}
    # The analyzer gives the stem 자 too, but the engine does not ask for it.
    lost = next(check for check in checks if check.check == "recall")
    assert (lost.status, lost.query_terms) == ("fail", {"title": ["잔다"]})


@on_each
def test_sides_that_split_words_differently_still_differ(nori, tmp_path):
    checks = run(nori("none"), [case("고양이가 잔다", lang="ko")], tmp_path)
    assert (statuses(checks, "parity"), statuses(checks, "self")) == (["fail"], ["pass"])


def test_only_a_branch_of_a_graph_whose_text_the_query_reads_is_restored():
    graph = [Token("ab", 0, 2, 2), Token("a", 0, 1, 1), Token("b", 1, 2, 1)]
    flat = [Token("cd", 3, 5, 1), Token("c", 3, 5, 1)]
    assert lost_branches(graph + flat, ["ab", "cd"]) == {"a", "b"}
    assert lost_branches(graph + flat, ["a"]) == {"ab"}
    assert lost_branches(graph + flat, ["cd"]) == set()


@pytest.mark.parametrize("backend", ["opensearch"], ids=["opensearch-stand-in"])
def test_pelias(base, shared):
    keys = {**base, "definition": str(shared / "inputs/definitions/pelias.json"), "field": "name.default"}
    keys |= {"parity": "index-expands", "reason": "edge n-grams"}
    cases = [
        case("Zürich Hauptbahnhof", "folded", "de", match=["zurich", "ZÜRICH Haupt"], no_match=["Bern"]),
        case("Ｔｏｋｙｏ Tower", "wide", match=["tokyo"]),
        case("東京都庁", "unsplit", "ja", match=["都庁"]),
    ]
    # Its tokenizer splits at spaces and a few marks only.
    assert [(c.check, c.query) for c in run(keys, cases) if c.status != "pass"] == [("recall", "都庁")]
