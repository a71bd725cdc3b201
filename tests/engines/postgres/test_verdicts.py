from pathlib import Path

import pytest

from conformance.config.case_files import load_cases
from conformance.config.targets import Target
from conformance.contract import case, run, statuses
from conformance.model.trials import Document, Query, Trial
from conformance.run.session import Session

SIMPLE = {"index_sql": "to_tsvector('simple', $1)", "query_sql": "plainto_tsquery('simple', $1)"}


def session_for(keys):
    return Session(Target.of("subject", {"languages": "all", **keys})).running()


def test_every_built_in_pair_agrees_with_an_indexed_table(database):
    cases = [one for one in load_cases(["builtin"], Path()) if one.mode != "prefix"]
    with session_for(database.keys(profile="stock")) as session:
        pairs = [check for check in session.check(cases) if check.check in {"recall", "precision"}]
        config = {lang: session.backend.settings(lang).config for one in cases for lang in (one.lang, one.locale)}
    database.sql("CREATE TABLE t (v tsvector); CREATE INDEX ON t USING gin (v); SET enable_seqscan = off")
    for pair in pairs:
        database.sql(
            "WITH gone AS (DELETE FROM t) INSERT INTO t SELECT to_tsvector(%s, %s)", config[pair.lang], pair.document
        )
        parser = "phraseto_tsquery" if pair.mode == "phrase" else "plainto_tsquery"
        hit = database.sql(f"SELECT 1 FROM t WHERE v @@ {parser}(%s, %s)", config[pair.locale or pair.lang], pair.query)
        assert (pair.status == "pass") == (bool(hit) == (pair.check == "recall")), pair
    assert {pair.status for pair in pairs} == {"pass", "fail"}


@pytest.mark.parametrize("sides", [["index_sql"], ["query_sql"], ["index_sql", "query_sql"]])
def test_unaccent_on_one_side_is_caught(database, sides):
    database.sql("CREATE EXTENSION unaccent")
    keys = SIMPLE | {side: SIMPLE[side].replace("$1", "unaccent($1)") for side in sides}
    checks = run(database.keys(**keys), [case("hôtel", match=["hôtel"])])
    assert {check.status for check in checks} == {"pass" if len(sides) == 2 else "fail"}


def test_german_drifts_from_15_to_18(project, engine):
    cases = [{"document": "Mueller"}, {"document": "Haus"}]
    project.configure(cases, "de", backend="postgres", dsn=engine("postgres-15"), config="german")
    project.check("--update-snapshot")
    assert project.check().statuses(check="drift") == ["pass", "pass"]
    project.configure(cases, "de", backend="postgres", dsn=engine("postgres-18"), config="german")
    after = project.check()
    assert (after.exit_code, after.statuses(check="drift")) == (1, ["fail", "pass"])


def test_the_locale_is_recorded_since_it_changes_verdicts(new_database):
    seen = {}
    for options in ("LOCALE 'C'", "LOCALE_PROVIDER icu ICU_LOCALE 'tr'"):
        with session_for(new_database(options).keys(config="simple")) as session:
            recall = statuses(session.check([case("ISPARTA", match=["ısparta"])]), "recall")
            seen[session.engine.details["locale_provider"], session.engine.details["locale"]] = recall
    assert seen == {("libc", "C"): ["fail"], ("icu", "tr"): ["pass"]}


def test_a_refused_text_costs_only_its_own_case(server):
    keys = server | SIMPLE | {"query_sql": "to_tsquery('simple', regexp_replace($1, ' +', ' & ', 'g'))"}
    checks = run(keys, [case("salt", match=["salt", "salt (", "Salt", "salt\0"])])
    causes = [check.cause for check in checks if check.check == "recall"]
    assert causes == [None, "query-rejected", None, "query-rejected"]


def test_a_character_that_the_database_cannot_hold_is_a_rejection(new_database):
    keys = new_database("ENCODING 'LATIN1' LOCALE 'C'").keys(config="simple")
    checks = run(keys, [case("café", "a"), case("東京", "b")])
    assert [check.cause for check in checks if check.check == "self"] == [None, "document-rejected"]


def test_expressions_are_plain_sql(server):
    index = "SELECT to_tsvector('simple', replace($1, '%', ' percent ')) WHERE $1 NOT LIKE '%$1%'; -- $9"
    checks = run(
        server | SIMPLE | {"index_sql": index}, [case("5%", "a", match=["percent"]), case("a $1", "b", match=["a"])]
    )
    assert statuses(checks, "recall") == ["pass", "fail"]


def test_a_negated_word_is_no_query_term(server):
    checks = run(server | SIMPLE | {"query_sql": "websearch_to_tsquery('simple', $1)"}, [case("haus - boot")])
    assert [(check.status, check.query_terms) for check in checks] == [("fail", {"text": ["haus"]})] * 2


def test_weights_decide_the_hit_and_the_rank(server):
    exact_first = "setweight(to_tsvector('simple', $1), 'A') || to_tsvector('simple', translate($1, 'ı', 'i'))"
    contest = [case("kir", match=["kir"], outranks=["kır"])]
    keys = server | SIMPLE | {"index_sql": exact_first}
    assert statuses(run(keys, contest), "ranking") == ["pass"]
    assert statuses(run(keys | {"rank_sql": "-ts_rank($1, $2)"}, contest), "ranking") == ["fail"]
    assert statuses(run(keys | {"rank_sql": "nullif(length($1), 1)"}, contest), "ranking") == ["error"]
    only_a = "regexp_replace(plainto_tsquery('simple', $1)::text, '''( |$)', ''':A ', 'g')::tsquery"
    assert statuses(run(keys | {"query_sql": only_a}, [case("kır", match=["kır", "kir"])]), "recall") == [
        "pass",
        "fail",
    ]


def test_the_document_takes_its_language_and_the_query_its_locale(server):
    cases = [case("Häuser", name, "de", locale=name, match=["Häuser"]) for name in ("de", "en")]
    by_key = {"languages": {"de": {"config": "german"}, "en": {"config": "english"}}}
    config = "(CASE $2 WHEN 'de' THEN 'german' ELSE 'english' END)::regconfig"
    by_tag = {"index_sql": f"to_tsvector({config}, $1)", "query_sql": f"plainto_tsquery({config}, $1)"}
    for keys in (by_key, by_tag):
        assert statuses(run(server | keys, cases), "recall") == ["pass", "fail"]


def test_an_own_query_has_only_the_modes_that_it_shows(server):
    cases = [case("copper kettle", mode="phrase", match=["copper kettle"])]
    assert statuses(run(server | SIMPLE, cases), "recall") == ["unsupported"]
    assert statuses(run(server | SIMPLE | {"phrase_sql": "phraseto_tsquery('simple', $1)"}, cases), "recall") == [
        "pass"
    ]


def test_a_prefix_holds_no_syntax(server):
    checks = run(
        server | {"config": "simple"}, [case("o'neil", mode="prefix", match=["o'ne", "ne\\", "!ne ", "o & (ne"])]
    )
    assert statuses(checks, "recall") == ["pass"] * 4


def test_any_word_is_enough_in_mode_any(server):
    documents = tuple(Document(text, "en") for text in ("salt", "salt pepper", "spoon"))
    trials = [Trial(documents, (Query("salt pepper", "en", "any"),), True, limit) for limit in (None, 1)]
    with session_for(server | {"config": "simple"}) as session:
        assert [sorted(seen.queries[0].scores) for seen in session.observe(trials).values()] == [[0, 1], [1]]
