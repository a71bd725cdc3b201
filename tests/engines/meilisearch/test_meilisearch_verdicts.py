import pytest

from conformance.config.targets import Target
from conformance.contract import BackendContract, case, run, statuses
from conformance.model.trials import Document, Query, Trial
from conformance.run.session import Session
from tests.engines.plain_searches import on_meilisearch


class TestContract(BackendContract):
    has_inputs = True
    shows_terms = False
    lists_all_without_words = True
    sample_size = 12

    @pytest.fixture
    def keys(self, base):
        return base

    @pytest.fixture
    def lopsided_keys(self, defined):
        """With typos allowed, ısparta is near enough to isparta."""
        return defined({"typoTolerance": {"enabled": False}}, prepare_query="conformance.contract:dotless_lowercase")

    @pytest.fixture
    def keys_with_inputs(self, defined):
        return defined({"searchableAttributes": ["title", "author.name"]})

    @pytest.fixture
    def plain_search(self, admin, prefix):
        with on_meilisearch(admin, f"{prefix}plain") as search:
            yield search


def observed(keys, trial):
    session = Session(Target.of("t", {"languages": "all", **keys}))
    with session.running():
        return session.observe([trial])[trial]


def test_japanese_verdicts_are_the_same_beside_chinese_cases(base):
    japanese = [case("東京の会議室で予算を決めました", "ja", "ja", match=["会議室", "予算"], no_match=["学校"])]
    chinese = [case(f"北京{word}", f"zh-{n}", "zh") for n, word in enumerate(["大学", "银行", "天气"])]
    alone = run(base, japanese)
    assert statuses(alone, "recall") == ["pass", "pass"]
    assert run(base, [*japanese, *chinese])[: len(alone)] == alone
    # The danger is real: in one index, the Chinese documents hide the Japanese one.
    documents = (Document(japanese[0].document, "ja"), *(Document(one.document, "zh") for one in chinese))
    assert observed(base, Trial(documents, (Query("予算", "ja"),), ranked=True)).queries[0].scores == {}


def test_another_cases_commoner_split_costs_no_hit(defined):
    keys = defined({"typoTolerance": {"enabled": False}})
    crowd = [case(f"kor vatbemlup {number}", f"crowd-{number}") for number in range(10)]
    checks = run(keys, [*crowd, case("korvat bemlup", "split", match=["korvatbemlup"])])
    assert statuses(checks, "recall") == ["pass"]
    documents = tuple(Document(text, "en") for text in ("korvat bemlup", *(one.document for one in crowd)))
    assert 0 not in observed(keys, Trial(documents, (Query("korvatbemlup", "en"),), ranked=True)).queries[0].scores


def test_the_report_says_what_was_on_and_why_parity_is_unsupported(project, defined):
    cases = [{"document": "copper kettle", "match": ["kettla", "kett"]}]
    project.configure(cases, "en", **defined({}))
    lenient = project.check()
    assert lenient.statuses(check="recall") == ["pass", "pass"]
    assert lenient.result["targets"][0]["details"] == {"typo_tolerance": "on", "prefix_search": "on"}
    assert set(lenient.statuses(check="parity")) == {"unsupported"}
    assert "shows no terms" in lenient.output
    project.configure(cases, "en", **defined({"typoTolerance": {"enabled": False}}))
    strict = project.check()
    assert strict.statuses(check="recall") == ["fail", "pass"]
    assert strict.result["targets"][0]["details"]["typo_tolerance"] == "off"


def test_a_query_of_stop_words_is_no_hit_and_a_documents_key_is_not_searched(defined):
    checks = run(defined({"stopWords": ["the"]}), [case("the kettle", match=["the "], no_match=["0"])])
    assert [(c.status, c.cause) for c in checks if c.check in {"recall", "precision"}] == [
        ("fail", "matches-everything"),
        ("pass", None),
    ]


def test_an_exact_word_outranks_a_typo_and_folded_accents_tie(base):
    cases = [
        case("small copper kettle", "typo", match=["small copper kettle"], outranks=["small copper kettla"]),
        case("côte", "tie", "fr", match=["côte"], outranks=["coté"]),
    ]
    assert statuses(run(base, cases), "ranking") == ["pass", "fail"]


def test_a_document_takes_its_languages_keys_and_a_query_its_locales(base, defined):
    routed = [case("Kessel", locale, "de", locale=locale, match=["Kessel"]) for locale in ("de", "en", "fr", "nl")]
    languages = {
        "de": {"field": "title_de"},
        "en": {"field": "title_en", "query": {"q": "{query}", "attributesToSearchOn": ["title_{locale}"]}},
        "fr": {"field": "title_fr"},
        "nl": {"settings": defined({})["settings"]},
    }
    assert statuses(run({**base, "languages": languages}, routed), "recall") == ["pass", "fail", "pass", "fail"]


def test_any_word_finds_among_thousands(base):
    texts = [*(f"kettle {number}" for number in range(2_500)), "copper kettle", "copper", "spoon"]
    documents = tuple(Document(text, "en") for text in texts)
    query = Query("zwyqxj copper kettle", "en", "any")
    scores = observed(base, Trial(documents, (query,), ranked=True)).queries[0].scores
    assert scores.keys() == set(range(2_502))
    assert [position for position, score in scores.items() if score == max(scores.values())] == [2_500]
    assert len({scores[position] for position in range(2_500)}) == 1
