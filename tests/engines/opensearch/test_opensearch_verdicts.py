"""True verdicts, terms and scores on the real engine."""

import pytest

from conformance.config.targets import Target
from conformance.contract import case, run, statuses
from conformance.engines.opensearch.definition import load_definition
from conformance.engines.opensearch.layout import Layout
from conformance.model.errors import ConformanceError
from conformance.model.trials import Document, Query, Trial
from conformance.run.session import Session

TEXT = {"type": "text"}
GERMAN = {"type": "text", "analyzer": "german"}
TURKISH = {"type": "text", "analyzer": "turkish"}
ON_EVERY_SERVER = pytest.mark.parametrize("server", ["opensearch-3", "opensearch-2", "elasticsearch"])


def observe(keys, *trials):
    session = Session(Target.of("t", {"languages": "all", **keys}))
    with session.running():
        seen = session.observe(trials)
    return [seen[trial] for trial in trials]


def trial(documents, *queries, lang="en", mode="all", **keys):
    return Trial(tuple(Document(d, lang) for d in documents), tuple(Query(q, lang, mode) for q in queries), **keys)


def term_sets(outcome):
    return {field: set(terms) for field, terms in outcome.terms.items()}


@pytest.mark.parametrize(
    ("title", "settings", "keys", "asked"),
    [
        (GERMAN | {"search_analyzer": "standard"}, {}, {}, "häuser"),
        (GERMAN, {"analysis.analyzer.default_search.type": "standard"}, {}, "häuser"),
        (GERMAN, {}, {"search_analyzer": "whitespace"}, "Häuser"),
        (GERMAN, {}, {"query": {"prefix": {"title": "{query}"}}}, "Häuser"),
        (GERMAN, {}, {"query": {"query_string": {"query": "{query}*", "fields": ["title"]}}}, "hauser"),
        (GERMAN | {"search_analyzer": "german", "search_quote_analyzer": "standard"}, {},
         {"query": {"match_phrase": {"title": "{query}"}}}, "häuser"),
    ],
    ids=["search_analyzer", "default_search", "named", "prefix", "wildcard", "search_quote_analyzer"],
)  # fmt: skip
def test_a_query_side_that_differs_is_caught(defined, title, settings, keys, asked):
    parity, itself = run(defined({"title": title}, settings, **keys), [case("Häuser", lang="de")])
    assert (parity.status, itself.status) == ("fail", "fail")
    assert (parity.index_terms, parity.query_terms) == ({"title": ["haus"]}, {"title": [asked]})


def test_quoted_words_go_to_the_field_with_the_quote_suffix(defined):
    title = GERMAN | {"fields": {"exact": TEXT | {"analyzer": "whitespace"}}}
    query = {"simple_query_string": {"query": '"{query}"', "fields": ["title"], "quote_field_suffix": ".exact"}}
    (seen,) = observe(defined({"title": title}, query=query), trial(["Häuser", "Haus"], "Haus"))
    assert (seen.queries[0].terms, list(seen.queries[0].scores)) == ({"title.exact": ["Haus"]}, [1])


def test_a_documents_own_words_count_in_hits_and_not_in_terms(defined):
    fields = {"title": TEXT | {"copy_to": "all"}, "brand": {"type": "keyword", "copy_to": "all"}, "all": TEXT}
    keys = defined(fields, field="all", document={"title": "New: {text}", "brand": "Acme"})
    (seen,) = observe(keys, trial(["kettle", "Acme kettle"], "new acme"))
    assert [term_sets(stored) for stored in seen.documents] == [{"all": {"kettle"}}, {"all": {"acme", "kettle"}}]
    assert set(seen.queries[0].scores) == {0, 1}


@pytest.mark.parametrize(
    ("clause", "searched", "beside"),
    [
        ("lang:{locale} AND {query}", ["body"], ["lang"]),
        ("title:({query}) AND\n-lang:xx AND meta.\\*:a", ["title"], ["lang", "meta.tag"]),
        ('title: "a ( {query}" OR (lang:de AND ({query}))', ["title", "body"], ["lang"]),
        ({"exists": {"field": "meta"}}, ["body"], ["meta.tag"]),
        ({"multi_match": {"query": "a", "fields": ["meta.*^2"]}}, ["body"], ["meta.tag"]),
        ({"script": {"script": "doc.lang.size() * 2 > 0"}}, ["body"], ["lang"]),
    ],
)
def test_a_field_that_only_filters_is_kept_and_not_searched(defined, clause, searched, beside):
    fields = {"title": TEXT, "body": TEXT, "lang": TEXT, "meta": {"properties": {"tag": TEXT, "unwritten": TEXT}}}
    if isinstance(clause, str):
        query = {"query_string": {"query": clause}}
    else:
        query = {"bool": {"must": {"match": {"body": "{query}"}}, "filter": clause}}
    document = {"title": "{text}", "body": "{text}", "lang": "{lang}", "meta": {"tag": "a"}}
    keys = defined(fields, {"query.default_field": "body"}, query=query, document=document)
    settings = Session(Target.of("t", {"languages": ["de"], **keys})).backend.settings("de")
    place = Layout(load_definition(settings, None)).place(settings, "de")
    assert (place.searched, place.kept) == (searched, {*searched, *beside})


def test_a_slip_in_the_query_is_named(defined):
    with pytest.raises(ConformanceError, match=r"cannot read `query`.*operater"):
        run(defined({"title": TEXT}, query={"match": {"title": {"query": "{query}", "operater": "and"}}}), [case("a")])
    keys = defined({"title": TEXT}, query={"multi_match": {"query": "{query}", "fields": ["title", "tittle^2"]}})
    with pytest.raises(ConformanceError, match="not tested: tittle"):
        run(keys, [case("a")])


def test_analyzers_swapped_across_two_fields_are_caught(defined):
    analysis = {
        "filter": {"dotless": {"type": "lowercase", "language": "turkish"}},
        "analyzer": {"dotless": {"tokenizer": "standard", "filter": "dotless"}},
    }
    fields = {
        "a": TEXT | {"analyzer": "dotless", "search_analyzer": "standard"},
        "b": TEXT | {"analyzer": "standard", "search_analyzer": "dotless"},
    }
    checks = run(defined(fields, {"analysis": analysis}, field=["a", "b"]), [case("ISPARTA")])
    assert [check.status for check in checks] == ["fail"] * 3


@ON_EVERY_SERVER
def test_query_terms_are_exact_and_the_searchers_alone(defined):
    analysis = {
        "tokenizer": {"commas": {"type": "pattern", "pattern": ","}},
        "filter": {"alike": {"type": "synonym_graph", "synonyms": ["tv, telly"], "tokenizer": "commas"}},
        "analyzer": {"commas": {"tokenizer": "commas", "filter": ["alike"]}},
    }
    commas = TEXT | {"analyzer": "commas"}
    should = [
        {"match_phrase": {"phrase": "{query}"}},
        {"match": {"fuzzy": {"query": "{query}", "fuzziness": 2}}},
        {"multi_match": {"query": "{query}", "type": "phrase_prefix", "fields": ["pre*^3"]}},
        {"term": {"exact": "{query}"}},
    ]
    query = {"bool": {"should": should, "minimum_should_match": 1, "filter": {"term": {"exact": "other"}}}}
    fields = {"phrase": commas, "fuzzy": commas, "prefix": commas, "exact": {"type": "keyword"}}
    terms = ["a b", "phrase:x", '"q"', "(p)^2.0", "?", "tv", "conformance_pool:#0", "line\nbreak", "ab*"]
    text = ",".join(terms)
    keys = defined(fields, {"analysis": analysis}, query=query)
    (seen,) = observe(keys, trial([text, "a c,ab*cd"], text))
    wanted = dict.fromkeys(("phrase", "fuzzy", "prefix"), {*terms, "telly"}) | {"exact": {text}}  # noqa: RUF024
    assert term_sets(seen.queries[0]) == term_sets(seen.documents[0]) == wanted


@pytest.mark.parametrize(
    "query",
    [{"term": {"title": {"value": "{query}", "case_insensitive": True}}}, {"regexp": {"title": "{query}.*"}}],
    ids=["case_insensitive", "regexp"],
)
def test_a_clause_that_hides_its_terms_decides_no_parity(defined, query):
    checks = run(defined({"title": TEXT}, query=query), [case("kiosk")])
    assert [(check.check, check.status) for check in checks] == [("parity", "unsupported"), ("self", "pass")]


def test_prefix_and_phrase_modes_show_no_other_documents_terms(base):
    trials = [trial(["copper kettle", "ketchup"], "Copper ket", mode=mode) for mode in ("prefix", "phrase", "any")]
    prefix, phrase, either = (seen.queries[0] for seen in observe({**base, "analyzer": "standard"}, *trials))
    assert [list(answer.scores) for answer in (prefix, phrase, either)] == [[0], [], [0]]
    assert term_sets(prefix) == term_sets(phrase) == term_sets(either) == {"text": {"copper", "ket"}}


@pytest.mark.parametrize(
    "query",
    [
        {"match": {"title": {"query": "{query}", "fuzziness": 1, "max_expansions": 3}}},
        {"match_phrase_prefix": {"title": {"query": "{query}", "max_expansions": 3}}},
    ],
    ids=["fuzzy", "phrase_prefix"],
)
def test_other_trials_use_up_no_expansions(defined, query):
    crowd = [trial([f"kettle{letter}"], "kettle") for letter in "abcdefz"]
    seen = observe(defined({"title": TEXT}, query=query), *crowd)
    assert [list(one.queries[0].scores) for one in seen] == [[0]] * len(crowd)


@pytest.mark.parametrize(
    ("server", "is_known"), [("opensearch-3", True), ("elasticsearch", True), ("opensearch-3", False)]
)
def test_a_ranked_trial_scores_as_in_an_index_of_its_own(defined, admin, prefix, is_known):
    """A query of known clauses is moved to copies of the fields; any other gets a new index."""
    fields = {"title": GERMAN | {"copy_to": "all"}, "all": TEXT, "stars": {"type": "long"}}

    def query(text):
        should = [
            {"multi_match": {"query": text, "fields": ["title^2", "all"], "type": "most_fields"}},
            {"query_string": {"query": f"all:({text})"}},
            *([] if is_known else [{"span_or": {"clauses": [{"span_term": {"all": text}}]}}]),
        ]
        functions = [{"field_value_factor": {"field": "stars"}}, {"filter": {"match": {"all": "am"}}, "weight": 2}]
        return {"function_score": {"query": {"bool": {"should": should}}, "functions": functions}}

    documents, queries = ["Haus am See", "Häuser", "See See Berg Tal"], ["haus", "see tal"]
    admin.put(f"/{prefix}plain", json={"mappings": {"properties": fields}}).raise_for_status()
    for number, text in enumerate(documents):
        admin.put(f"/{prefix}plain/_doc/{number}?refresh=true", json={"title": text, "stars": 3})
    replies = [admin.post(f"/{prefix}plain/_search", json={"query": query(text)}).json() for text in queries]
    wanted = [{int(hit["_id"]): pytest.approx(hit["_score"]) for hit in reply["hits"]["hits"]} for reply in replies]
    keys = defined(fields, query=query("{query}"), document={"title": "{text}", "stars": 3})
    noise = [trial(["Haus"] * 5, "haus", ranked=True), trial(["See Haus"], "haus")]
    *_, seen = observe(keys, *noise, trial(documents, *queries, ranked=True))
    assert [answer.scores for answer in seen.queries] == wanted
    assert [len(scores) for scores in wanted] == [2, 2]


def test_a_large_ranked_trial_returns_its_best_hits(base):
    documents = [f"word{number} {'common ' * (number % 7 + 1)}" for number in range(1_200)]
    (seen,) = observe(
        {**base, "analyzer": "standard"}, trial(documents, "word1100 common", mode="any", ranked=True, limit=10)
    )
    scores = seen.queries[0].scores
    assert (len(scores), max(scores, key=scores.get)) == (10, 1_100)


@pytest.mark.parametrize("keys", [{}, {"document": {"title_{lang}": "{text}"}}], ids=["assumed", "given"])
def test_a_query_over_many_language_fields_raises_no_alarm(defined, keys):
    query = {"multi_match": {"query": "{query}", "fields": ["title_*"], "operator": "and"}}
    keys = defined({"title_de": GERMAN, "title_tr": TURKISH}, query=query, languages=["de", "tr"], **keys)
    checks = run(keys, [case("Häuser", lang="de", locale="tr", match=["Haus"]), case("ISPARTA", lang="tr")])
    assert {check.status for check in checks} == {"pass"}
    assert {(check.lang, *check.index_terms) for check in checks} == {("de", "title_de"), ("tr", "title_tr")}


def test_a_locale_that_searches_another_field_or_index_misses(defined, base):
    languages = {
        "de": {"field": "title_de"},
        "nl": {"field": "title_de"},
        "tr": {"field": "title_tr"},
        "fr": {"field": "title_de", "analyzer": "french"},
    }
    keys = defined({"title_de": GERMAN, "title_tr": TURKISH}, languages=languages)
    checks = run(keys, [case("kiosk", name, lang="de", locale=name, match=["kiosk"]) for name in languages])
    assert statuses(checks, "recall") == ["pass", "pass", "fail", "fail"]
    (alone,) = run(keys, [case("Kiosk", lang="de", locale="fr")])[:1]
    assert alone.query_terms == {"title_de": ["kiosk"]}


def test_an_analyzer_goes_on_the_field_that_the_placeholder_names(base):
    bodies = {"document": {"t_{lang}": "{text}"}, "query": {"match": {"t_{locale}": "{query}"}}}
    keys = {**base, **bodies, "languages": {"de": {"analyzer": "german"}, "zh": {"analyzer": "cjk"}}}
    checks = run(keys, [case("Häuser", lang="de"), case("北京", lang="zh-Hans")])
    assert [check.index_terms for check in checks if check.status == "pass"][::2] == [
        {"t_de": ["haus"]},
        {"t_zh": ["北京"]},
    ]


def test_a_filter_needs_its_value_in_the_document(project, defined):
    query = {"bool": {"must": {"match": {"title": "{query}"}}, "filter": {"term": {"is_published": True}}}}
    fields = {"title": TEXT, "is_published": {"type": "boolean"}}
    project.configure([{"document": "kiosk"}], **defined(fields, query={"query": query, "size": 0, "from": 20}))
    refused = project.check()
    assert (refused.exit_code, refused.checks()) == (2, [])
    assert "any filter in the query" in refused.output
    document = {"title": "{text}", "is_published": True}
    project.configure([{"document": "kiosk"}], **defined(fields, query={"query": query, "size": 0}, document=document))
    assert project.check().exit_code == 0


def test_a_query_that_returns_everything_is_no_hit(defined):
    query = {"match": {"title": {"query": "{query}", "zero_terms_query": "all"}}}
    checks = run(defined({"title": GERMAN}, query=query), [case("und", match=["oder"], outranks=["aber"])])
    assert {check.cause for check in checks if check.check != "parity"} == {"matches-everything"}


def test_a_rejected_query_costs_only_itself(defined):
    keys = defined({"title": TEXT}, query={"query_string": {"query": "{query}", "default_operator": "and"}})
    checks = run(keys, [case('צה"ל kiosk', match=['צה"ל', "kiosk", "kiosq~1"])])
    recalls = [(check.status, check.cause, check.query_terms) for check in checks if check.check == "recall"]
    assert recalls == [
        ("fail", "query-rejected", None),
        ("pass", None, {"title": ["kiosk"]}),
        ("pass", None, {"title": ["kiosq"]}),
    ]


def test_every_kind_of_field_shows_its_terms(defined):
    fields = {
        "parts": {"type": "nested", "properties": {"name": TEXT | {"fields": {"de": GERMAN}}}},
        "source": {"type": "text", "index": False, "copy_to": ["all", "tag"]},
        "all": GERMAN,
        "tag": {"type": "keyword", "normalizer": "lower"},
        "other_name": {"type": "alias", "path": "all"},
        "typed": {"type": "search_as_you_type"},
    }
    templates = [{"turkish": {"path_match": "names.*", "mapping": TURKISH}}]
    keys = defined(
        fields,
        {"analysis.normalizer.lower.filter": ["lowercase"]},
        mappings={"dynamic_templates": templates},
        field=["parts.name.de^2", "other_name", "tag", "names.tr", "typed._2gram"],
        document={"parts": [{"name": "{text}"}], "source": "{text}", "names": {"tr": "{text}"}, "typed": "{text}"},
    )
    for seen in observe(keys, *(trial(["Häuser IRMA"], "Häuser IRMA", ranked=ranked) for ranked in (False, True))):
        assert list(seen.queries[0].scores) == [0]
        assert term_sets(seen.queries[0]) == term_sets(seen.documents[0])
        assert term_sets(seen.documents[0]) == {
            "parts.name.de": {"haus", "irma"},
            "all": {"haus", "irma"},
            "tag": {"häuser irma"},
            "names.tr": {"häuser", "ırma"},
            "typed._2gram": {"häuser irma"},
        }


def test_notes_say_what_was_assumed_used_and_dropped(project, defined):
    settings = {
        "analysis.analyzer": {"default_search": {"type": "simple"}, "folded": {"tokenizer": "icu_tokenizer"}},
        "default_pipeline": "not-on-this-cluster",
        "index.lifecycle.name": "expiry",
    }
    fields = {"title": GERMAN, "other": TEXT | {"analyzer": "folded"}}
    keys = defined(fields, settings, aliases={"live": {}}, field="title", waive={"not-on-this-cluster": "sets a date"})
    project.configure([{"document": "kiosk"}], **keys)
    outcome = project.check()
    notes = " ".join(outcome.result["targets"][0]["notes"])
    assert outcome.exit_code == 0
    for fact in (
        "query was assumed",
        "german to index and default_search",
        "(live)",
        "(folded)",
        "lifecycle",
        "not-on",
    ):
        assert fact in notes


def test_a_persian_snapshot_from_2_19_drifts_on_3_5(project, base, engine):
    cases = [{"document": "ایران"}, {"document": "kiosk"}]
    project.configure(cases, lang="fa", **base | {"analyzer": "persian", "url": engine("opensearch-2")})
    assert project.check("--update-snapshot").exit_code == 0
    project.configure(cases, lang="fa", **base, analyzer="persian")
    upgraded = project.check()
    assert (upgraded.exit_code, upgraded.statuses(check="drift")) == (1, ["fail", "pass"])
    assert set(upgraded.statuses(check="parity")) == {"pass"}
