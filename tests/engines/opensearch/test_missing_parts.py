"""One message names all that the cluster lacks."""

import json

import pytest

from conformance.contract import case, run, statuses
from conformance.model.errors import ConformanceError
from tests.fault_server import Reply, forwarded, serving

CASES = [case("sofa", match=["couch"])]


@pytest.mark.parametrize("server", ["opensearch-3", "elasticsearch"])
def test_every_lack_is_in_one_message(defined, scratch_names):
    analysis = {
        "char_filter": {"normal": {"type": "icu_normalizer"}},
        "tokenizer": {"korean": {"type": "nori_tokenizer"}},
        "filter": {
            "listed": {"type": "stop", "stopwords_path": "absent.txt"},
            "both": {"type": "multiplexer", "filters": ["lowercase", "stems"]},
            "stems": {"type": "stemmer", "language": "german"},
            "unused": {"type": "phonetic"},
        },
        "analyzer": {
            "one": {"char_filter": "normal", "tokenizer": "korean", "filter": ["lowercas", "listed", "icu_folding"]},
            "two": {"type": "kuromoji"},
            "sound": {"tokenizer": "standard", "filter": ["both"]},
        },
    }
    fields = {name: {"type": "text", "analyzer": name} for name in ("one", "two", "sound", "polish", "german")}
    with pytest.raises(ConformanceError) as raised:
        run(defined(fields, {"analysis": analysis}, field="*"), CASES)
    assert raised.value.message.partition("lacks: ")[2].split("; ") == [
        "the plugin analysis-icu (icu_normalizer, icu_folding)",
        "the plugin analysis-kuromoji (kuromoji)",
        "the plugin analysis-nori (nori_tokenizer)",
        "the plugin analysis-stempel (polish)",
        "these parts, which are misspelt or of another plugin (filter lowercas)",
        "these files, in each node's config folder or beside the definition (absent.txt)",
    ]
    assert scratch_names() == []


def test_languages_with_an_index_each_share_the_message(defined):
    languages = {"ja": {"analyzer": "kuromoji"}, "ko": {"analyzer": "nori"}, "en": {"analyzer": "english"}}
    with pytest.raises(ConformanceError, match=r"analysis-kuromoji.*analysis-nori"):
        run(defined({"title": {"type": "text"}}, field="title", languages=languages), CASES)


@pytest.fixture
def with_a_set(defined):
    analysis = {
        "filter": {"same": {"type": "synonym_graph", "synonyms_set": "furniture", "updateable": True}},
        "analyzer": {"searching": {"tokenizer": "standard", "filter": ["same"]}},
    }
    title = {"type": "text", "analyzer": "standard", "search_analyzer": "searching"}
    return defined({"title": title}, {"analysis": analysis})


def synonyms_api(admin, reply):
    """Elasticsearch 9.1 makes the index whether or not the set exists."""

    def answer(request):
        if request.path.startswith("/_synonyms/furniture"):
            return reply
        rules = json.dumps(["sofa, couch"] if reply.status == 200 else ["a, b"])
        request.body = request.body.replace(b'"synonyms_set": "furniture"', f'"synonyms": {rules}'.encode())
        real = forwarded(request, admin)
        return real._replace(body=real.body.replace(b'"synonyms":', b'"synonyms_set":'))

    return answer


@pytest.mark.parametrize(("status", "message"), [(404, r"synonyms sets.*\(furniture\)"), (403, "manage_search_syn")])
def test_a_synonyms_set_that_may_be_absent_gives_no_verdict(with_a_set, admin, status, message):
    with serving(synonyms_api(admin, Reply(status, {}))) as url, pytest.raises(ConformanceError, match=message):
        run(with_a_set | {"url": url}, CASES)


def test_a_synonyms_set_that_exists_is_used(with_a_set, admin):
    with serving(synonyms_api(admin, Reply(body={"count": 1}))) as url:
        assert statuses(run(with_a_set | {"url": url}, CASES), "recall") == ["pass"]


def test_an_engine_without_synonyms_sets_lacks_each(with_a_set):
    with pytest.raises(ConformanceError, match=r"synonyms sets.*\(furniture\)"):
        run(with_a_set, CASES)
