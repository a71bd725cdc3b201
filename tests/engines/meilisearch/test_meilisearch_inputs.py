import pytest

from conformance import ConformanceError, Document, ListedWords, Query, StopWords, Synonyms, Target, Trial
from conformance.contract import ranking
from conformance.engines.meilisearch.attributes import Attributes
from conformance.engines.meilisearch.definition import IndexSettings
from conformance.engines.meilisearch.settings import MeilisearchSettings
from conformance.run.session import Session
from tests.checks.test_fixed_value_probes import probed

SHOP = {
    "searchableAttributes": ["title", "title_de", "body", "sku", "brand", "note"],
    "filterableAttributes": ["stock", "shop.name"],
    "displayedAttributes": ["title", "sku"],
    "typoTolerance": {"disableOnAttributes": ["sku"]},
}
QUERY = {
    "q": "{query}",
    "filter": "stock = 1 AND shop.name = main",
    "attributesToSearchOn": ["title", "title_de", "body", "sku", "brand"],
    "attributesToHighlight": ["*"],
}
DOCUMENT = {"body": "{text}", "brand": "Acme", "stock": 1, "shop": {"name": "main"}}


def test_a_shops_inputs_fixed_values_and_highlights(defined):
    keys = defined(SHOP, query=QUERY, document=DOCUMENT, languages=["en"])
    query = Query("kettle", "en")
    with Session(Target.of("shop", keys)).running() as session:
        backend = session.backend
        body, title, german, sku = backend.inputs("en")
        assert (body.name, title.name, german.name, sku.name) == ("body", "title", "title_de", "sku")
        assert body.likeness == title.likeness != sku.likeness

        changed = [{"title": "kettle", name: value} for name, value in backend.other_values("en").items()]
        trials = [Trial((Document.of(fields, "en"),), (query,)) for fields in [*changed, {"note": "kettle"}]]
        assert [bool(seen.queries[0].scores) for seen in session.observe(trials).values()] == [
            True,
            False,
            False,
            False,
        ]

        documents = [{"title": "Copper Kettle"}, {"body": "kettle"}, {"title": "pot"}]
        marked = backend.highlights([(Document.of(fields, "en"), query) for fields in documents])
        assert list(marked) == [{"title": ["Kettle"]}, {}, None]


def test_only_an_attribute_that_surely_is_another_languages_is_no_input():
    copied = {
        "searchableAttributes": ["title_en", "title_de", "part_no", "it_notes", "body_ja"],
        "localizedAttributes": [{"attributePatterns": ["*_ja"], "locales": ["jpn"]}],
    }
    target = Target.of("t", {"backend": "meilisearch", "url": "", "languages": ["en"]})
    attributes = Attributes(target.settings("en", MeilisearchSettings), "en", IndexSettings(copied, [], None), target)
    assert [found.name for found in attributes.inputs] == ["title_en", "part_no", "it_notes"]


@pytest.mark.parametrize("paging", [{"offset": 1}, {"page": 2}, {"limit": 0}])
def test_a_page_without_the_best_hit_stops_the_run(defined, paging):
    target = Target.of("t", defined(SHOP, query={"q": "{query}", **paging}, languages=["en"]))
    target.edition = 3
    with pytest.raises(ConformanceError, match="best hit"), Session(target).running():
        pass


def test_the_order_of_the_attributes_ranks(defined):
    keys = defined({"searchableAttributes": ["title", "body"]})
    assert ranking(keys, [{"body": "kettle"}, {"title": "kettle"}], "kettle") == [1, 0]


@pytest.mark.parametrize("edition", [2, 3])
def test_word_lists_are_rules_from_edition_3(defined, edition):
    target = Target.of("t", defined({"synonyms": {"sofa": ["couch"]}, "stopWords": ["the"]}, languages=["en"]))
    target.edition = edition
    rules = [Synonyms(("sofa",), ("sofa", "couch"), "query", phrases=False), StopWords(frozenset({"the"}))]
    with Session(target).running() as session:
        found = [rule for rule in session.backend.definition_rules("en") if getattr(rule, "entries", None) != ()]
    relevance = ("words", "typo", "proximity", "attribute", "exactness")
    rules.append(ListedWords("other", tuple(f"rankingRules: {name} before any sorting" for name in relevance)))
    assert found == (rules if edition == 3 else [])


@pytest.mark.parametrize(("condition", "count"), [("status = 'Live'", 0), ("status IN [live, 'in review']", 1)])
def test_the_values_that_a_filter_lets_in_are_counted(defined, condition, count):
    settings = {"searchableAttributes": ["title"], "filterableAttributes": ["status"]}
    keys = defined(
        settings, document={"title": "{text}", "status": "live"}, query={"q": "{query}", "filter": condition}
    )
    assert probed(keys, "status")["lets-in"] == count
