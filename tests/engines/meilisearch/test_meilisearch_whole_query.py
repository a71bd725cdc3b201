"""Every part of the application's search that decides a hit is sent, or stops the run."""

import json

import pytest

from conformance.contract import case, run, statuses
from conformance.model.errors import ConformanceError
from tests.fault_server import Reply, forwarded, serving

SETTINGS = {"filterableAttributes": ["lang", "title", "live"], "sortableAttributes": ["year"]}
DOCUMENT = {"title": "{text}", "lang": "{lang}", "live": True}


@pytest.mark.parametrize(
    ("parameters", "message"),
    [
        ({"filter": "live = true"}, "any filter in the query"),
        ({"filter": "stock > 0"}, "`stock` is not filterable"),
        ({"sort": ["price:asc"]}, "`price` is not sortable"),
        ({"rankingScoreThreshold": 0.99}, "refuses `query`: Unknown field `rankingScoreThreshold`"),
        ({"fitler": "live = true"}, "fitler"),
        ({"hybrid": {"embedder": "paid"}}, "`hybrid` lets a model decide"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_parameter_that_cannot_be_honoured_stops_the_run(project, defined, parameters, message):
    project.configure([{"document": "kettle"}], "en", **defined(SETTINGS, query={"q": "{query}", **parameters}))
    outcome = project.check()
    assert outcome.exit_code == 2
    assert message in " ".join(outcome.output.split())


@pytest.mark.parametrize(
    "condition",
    ["lang = {locale} AND title != spoon", ["lang = {locale}", ["title != spoon", "live = false"]]],
    ids=["text", "lists"],
)
def test_a_filter_decides_the_hit_in_a_shared_index_and_alone(defined, condition):
    unsent = {"limit": 0, "facets": ["lang"], "hybrid": {"embedder": "paid", "semanticRatio": 0}}
    query = {"q": "{query}", "filter": condition, "sort": ["year:desc"], **unsent}
    crowd = [case(f"kettle {number}", f"crowd-{number}", "de", match=["kettle"]) for number in range(8)]
    lost = [case("spoon", "spoon", "de", match=["spoon"]), case("Topf", "topf", "de", locale="fr", match=["Topf"])]
    checks = run(defined(SETTINGS, query=query, document=DOCUMENT, languages=["de", "fr"]), [*crowd, *lost])
    assert statuses(checks, "recall") == ["pass"] * 8 + ["fail"] * 2


def test_locales_get_only_what_a_newer_server_takes(defined, admin):
    """The test server has no `locales`, so a proxy takes and refuses them as newer ones do."""
    sent = set()

    def answer(request):
        if request.path.endswith("search"):
            body = json.loads(request.body)
            for search in body.get("queries", [body]):
                locales = search.pop("locales", None) or []
                if set(locales) - {"zh", "en"}:
                    return Reply(400, {"message": "Unsupported locale", "code": "invalid_search_locales"})
                sent.add((search.get("q"), *locales))
            request.body = json.dumps(body).encode()
        return forwarded(request, admin)

    cases = [case("北京", lang="zh-Hans", match=["北京"]), case("hestur", lang="is", match=["hestur"])]
    with serving(answer) as url:
        checks = run(defined({}, url=url, query={"q": "{query}", "locales": ["{locale}"]}), cases)
    assert statuses(checks, "recall") == ["pass", "pass"]
    assert {search for search in sent if search[0] in {"北京", "hestur"}} == {("北京", "zh"), ("hestur",)}


def test_remedies_name_what_newer_versions_do(project, defined):
    cases = [{"document": "ışık", "match": ["isik"]}]
    project.configure(cases, **defined({"typoTolerance": {"enabled": False}}))
    assert "Newer versions fold ı" in " ".join(project.check().output.split())


def test_a_document_may_name_its_attribute_by_language(defined):
    keys = defined({}, document={"title_{lang}": "{text}", "brand": "Acme"}, languages=["de"])
    checks = run(keys, [case("Kessel", lang="de", match=["Kessel", "Acme Kessel"], no_match=["0"])])
    assert statuses(checks, "recall") + statuses(checks, "precision") == ["pass"] * 3
    with pytest.raises(ConformanceError, match="list the `languages`"):
        run(keys | {"languages": "all"}, [case("Kessel", lang="de")])


def test_a_document_that_a_sort_puts_behind_its_rival_does_not_outrank_it(defined):
    contest = [case("kettle", match=["kettle"], outranks=["kettles"])]
    for order, status in {"asc": "pass", "desc": "fail"}.items():
        keys = defined({"sortableAttributes": ["text"]}, query={"q": "{query}", "sort": [f"text:{order}"]})
        assert statuses(run(keys, contest), "ranking") == [status]
