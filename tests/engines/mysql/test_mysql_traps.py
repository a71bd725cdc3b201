"""What MySQL's search does that nobody expects: `explain` names the cause, and its remedy works."""

from math import log10

import pytest

from conformance import Query, Record, Target
from conformance.contract import case, run, statuses
from conformance.engines.mysql.sql_text import internal_name
from conformance.engines.mysql.terms import showing
from conformance.run.session import Session

NATURAL = {"match_sql": "MATCH (text) AGAINST (?)"}
BOOLEAN = {"match_sql": "MATCH (text) AGAINST (? IN BOOLEAN MODE)"}
REQUIRED = BOOLEAN | {"each_word": "+{word}"}
QUOTED = {"each_word": '"{word}"'}
NGRAM = {"parser": "ngram"}
KEPT = {"stop_words": "none"}
LIKE = {"match_sql": "text LIKE CONCAT('%', :like, '%')", "columns": ["text"], "each_word": None}
TURKISH, UNICODE = {"collation": "utf8mb4_turkish_ci"}, {"collation": "utf8mb4_0900_ai_ci"}
NO_STOP_WORDS = "innodb_ft_enable_stopword = 0"
TURKISH_0900, GENERAL = {"collation": "utf8mb4_tr_0900_ai_ci"}, {"collation": "utf8mb4_general_ci"}
LONG = "x" * 85
# The setup, the pair, its cause, a part of its remedy, and the keys that follow the remedy. `!` marks a false hit.
TRAPS = {
    "short": (NATURAL, "en", "the red ox", "ox", "term-dropped", "innodb_ft_min_token_size", None),
    "long": (NATURAL, "en", f"code {LONG}", LONG, "term-dropped", "over 84", None),
    "stop-word": (NATURAL, "en", "The Who live", "Who", "term-dropped", NO_STOP_WORDS, KEPT),
    "required-stop-word": (REQUIRED, "en", "the red ox", "the red", "stop-word-required", "`+`", KEPT),
    "required-short": (REQUIRED, "en", "the red ox", "red ox", "term-dropped", "`+`", {"each_word": "{word}"}),
    "phrase": (BOOLEAN, "en", "red apple", '!"the red"', "term-dropped", NO_STOP_WORDS, KEPT),
    "natural-or": (NATURAL, "en", "red apple", "!red zebra", "loose-match", "put `+`", REQUIRED),
    "boolean-or": (BOOLEAN, "en", "red apple", "!red zebra", "loose-match", "put `+`", REQUIRED),
    "c++": (BOOLEAN, "en", "C++ guide", "C++ guide", "query-rejected", "double quotes", QUOTED),
    "at": (BOOLEAN, "en", "ask user@example.com", "user@example.com", "query-rejected", "double quotes", QUOTED),
    "minus": (BOOLEAN, "en", "e-mail address", "e-mail", "query-syntax", "double quotes", QUOTED),
    "java": (BOOLEAN | NGRAM, "en", "java data", "java", "term-dropped", "`a` and `i` are stop words", KEPT),
    "any-pair": (NATURAL | NGRAM, "ja", "東京都に住む", "!東京大学", "over-split loose-match", "boolean mode", BOOLEAN),
    "one-letter": (BOOLEAN | NGRAM, "zh", "我的猫", "猫", "term-dropped", "with LIKE", LIKE),
    "as-prefix": (BOOLEAN | NGRAM | {"each_word": "{word}*"}, "zh", "我的猫", "猫", "term-dropped", "LIKE", LIKE),
    "short-run": (BOOLEAN, "ja", "東京都に住む", "東京", "term-dropped", "WITH PARSER ngram", NGRAM | KEPT),
    "run": (BOOLEAN, "zh", "我喜欢北京大学", "北京大学", "run-not-segmented", "WITH PARSER ngram", NGRAM | KEPT),
    "korean": (REQUIRED, "ko", "학교에서", "학교", "term-dropped", "Add `*`", {"each_word": "+{word}*"}),
    "turkish": (TURKISH_0900, "tr", "ISPARTA gülü", "ısparta", "locale-casing", "turkish_ci", TURKISH),
    "general": (GENERAL, "de", "Straße", "strasse", "accent-not-folded", "0900_ai_ci", UNICODE),
    "bin": ({"collation": "utf8mb4_bin"}, "fr", "café", "cafe", "accent-not-folded", "0900_ai_ci", UNICODE),
    "latin1": ({"collation": "latin1_swedish_ci"}, "tr", "ışık yolu", "ışık", "document-rejected", "utf8mb4", UNICODE),
}  # fmt: skip


@pytest.mark.parametrize("read_terms", [False, True], ids=["hits", "terms"])
@pytest.mark.parametrize("trap", TRAPS)
def test_explain_names_the_cause_and_a_remedy_that_works(project, mysql, trap, read_terms):
    keys, lang, document, query, causes, advice, mending = TRAPS[trap]
    is_false_hit, query = query.startswith("!"), query.removeprefix("!")
    project.configure(lang=lang, **mysql.keys(**keys, read_terms=read_terms))
    options = ["--no-patch", "--lang", lang, *["--no-match"] * is_false_hit]
    outcome = project.run_with_result("explain", document, query, *options)
    [check] = outcome.checks(check="precision" if is_false_hit else "recall")
    assert (check["status"], check["cause"] in causes.split()) == ("fail", True), check["cause"]
    [remedy] = [one["remedy"] for one in outcome.result["causes"] if one["cause"] == check["cause"]]
    assert advice in remedy
    if mending and not read_terms:
        mended = {key: value for key, value in (keys | mending).items() if value}
        pair = case(document, lang=lang, **{"no_match" if is_false_hit else "match": [query]})
        assert statuses(run(mysql.keys(**mended), [pair]), check["check"]) == ["pass"]


def test_mariadb_is_not_told_to_use_a_parser_that_it_lacks(project, mariadb):
    project.configure(lang="zh", **mariadb.keys(**BOOLEAN))
    explained = project.run("explain", "我喜欢北京大学", "北京", "--lang", "zh", "--no-patch").output
    assert "MariaDB has no ngram parser" in explained
    project.configure(lang="zh", **mariadb.keys(**NGRAM))
    refused = project.check()
    assert (refused.exit_code, "ngram" in refused.output) == (2, True)


@pytest.mark.parametrize("storage_engine", ["InnoDB", "MyISAM"])
def test_a_word_in_every_document_of_a_case_is_still_found(either, storage_engine):
    cases = [case(f"kettle {word}", word, match=["kettle"]) for word in ("copper", "silver", "black")]
    cases.append(case("kettle", "alone", match=["kettle"], outranks=["spoon"]))
    checks = run(either.keys(storage_engine=storage_engine, **NATURAL), cases)
    assert set(statuses(checks, "recall") + statuses(checks, "ranking")) == {"pass"}


def test_on_myisam_a_word_in_half_of_a_corpus_is_lost_and_the_report_says_why(project, mysql):
    texts = ["copper kettle", "silver kettle", "wooden spoon"]
    project.write("corpus.csv", "id,text\n" + "".join(f"{n},{text}\n" for n, text in enumerate(texts)))
    project.write("log.csv", "query\nkettle\nspoon\n")
    found = {}
    for storage_engine in ("MyISAM", "InnoDB"):
        project.configure(lang="en", **mysql.keys(storage_engine=storage_engine, **NATURAL))
        found[storage_engine] = project.run("measure", "corpus.csv", "--lang", "en", "--queries", "log.csv").output
    assert "finds no word that half of the rows have" in " ".join(found["MyISAM"].split())
    assert '"kettle"' in found["MyISAM"]
    assert '"kettle"' not in found["InnoDB"]


def test_words_that_the_collation_equates_show_one_spelling_whichever_came_first(either):
    keys = either.keys(read_terms=True, collation="utf8mb4_unicode_ci")
    texts = ["Café Straße ガラス", "cafe strasse からす", "CAFÈ STRASSE カラス"]
    for order in (texts, texts[::-1]):
        checks = run(keys, [case(text, f"c{number}", match=["café"]) for number, text in enumerate(order)])
        recalls = [check for check in checks if check.check == "recall"]
        assert [set(check.index_terms["fulltext"]) for check in recalls] == [{"cafe", "strasse", "からす"}] * 3


@pytest.mark.parametrize("condition", ["MATCH (text) AGAINST (?) > 3", "3 < (MATCH (text) AGAINST (?))"])
def test_a_least_score_gives_a_case_the_same_verdict_among_others(mariadb, condition):
    keys = mariadb.keys(match_sql=condition)
    cases = [case(f"kettle number{n}", f"c{n}", match=["kettle"]) for n in range(20)]
    assert statuses(run(keys, cases), "recall") == statuses(run(keys, cases[:1]), "recall") * 20 == ["pass"] * 20


def test_a_list_of_stop_words_takes_the_place_of_the_default_one(either):
    pair = case("the kettle über", match=["the", "kettle", "über"])
    assert statuses(run(either.keys(stop_words=["kettle", "über"]), [pair]), "recall").count("pass") == 1
    assert statuses(run(either.keys(), [pair]), "recall").count("pass") == 2


@pytest.mark.parametrize("read_terms", [False, True])
def test_a_rebuild_that_turns_stop_words_back_on_is_red(project, mysql, read_terms):
    mysql.sql(
        "SET innodb_ft_enable_stopword = 0; CREATE TABLE posts (id INT PRIMARY KEY, body TEXT, FULLTEXT (body));"
        "INSERT INTO posts VALUES (1, 'What a day'); SET innodb_ft_enable_stopword = 1"
    )
    cases = [{"document": "The Who live", "match": ["who"]}]
    project.configure(cases, lang="en", **mysql.keys(table="posts", read_terms=read_terms))
    assert project.check().exit_code == 0
    mysql.sql("ALTER TABLE posts ENGINE=InnoDB")
    assert project.check().statuses(check="recall") == ["fail"]


def test_rows_are_indexed_as_an_insert_does_and_not_as_a_rebuild(mysql):
    """A rebuild would keep `pá`, which an insert drops for the stop word `a`."""
    cases = [case("papá " + "gordo " * 99, lang="es", match=["papá"])]
    assert statuses(run(mysql.keys(**BOOLEAN, **NGRAM), cases), "recall") == ["fail"]


def test_no_word_is_left_in_the_cache_that_innodb_would_move_during_a_search(either):
    with Session(Target.of("t", either.keys(languages=["en"]), None)).running() as session:
        index = session.backend.new_index("corpus")
        index.add({number: Record({"text": f"kettle number{number}"}, "en") for number in range(50)})
        index.finish()
        database = index.copy("en").database
        with showing(database, internal_name(either.name, *either.tables())):
            assert database.read("SELECT word FROM information_schema.innodb_ft_index_cache") == []
        [hits] = index.search([Query("number7", "en")], 10)
    assert hits.scores == {7: pytest.approx(log10(50) ** 2)}


@pytest.mark.parametrize(("parser", "word"), [("", "who"), ("WITH PARSER ngram", "java")])
def test_a_live_word_that_a_stop_word_finds_does_not_turn_them_off(mysql, parser, word):
    mysql.sql("CREATE TABLE t (body TEXT); INSERT INTO t VALUES ('du thé vert'), ('mi país'), ('the end')")
    mysql.sql(f"ALTER TABLE t ADD FULLTEXT (body) {parser}")
    assert statuses(run(mysql.keys(table="t"), [case(f"{word} live", match=[word])]), "recall") == ["fail"]
