"""A target's table, from a dump or from the server, and the commands on it."""

import pytest
import yaml

from conformance import CorpusOptions, Target
from conformance.contract import case, ranking, run, statuses
from conformance.engines.mysql.backend import MySqlBackend
from conformance.engines.mysql.dump import tables_in
from conformance.engines.mysql.sources import table_in_dump
from conformance.engines.mysql.tables import Fulltext
from tests.fix.patching import apply_printed

DUMP = r"""/*M!999999\- enable the sandbox mode */
-- MySQL dump 10.13
/*!40101 SET NAMES utf8mb4 */;
DROP TABLE IF EXISTS `posts`;
CREATE TABLE `posts` (
  `id` bigint unsigned NOT NULL AUTO_INCREMENT,
  `title` varchar(200) CHARACTER SET utf8mb4 COLLATE utf8mb4_general_ci NOT NULL DEFAULT '' COMMENT 'it''s; COLLATE x',
  `body` text,
  `status` enum('draft','published') NOT NULL DEFAULT 'draft',
  `price` decimal(5,2) DEFAULT 1.5,
  PRIMARY KEY (`id`),
  KEY `status` (`status`),
  FULLTEXT KEY `everything` (`title`,`body`),
  FULLTEXT KEY `titles` (`title`)
) ENGINE=InnoDB AUTO_INCREMENT=9 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_general_ci;
INSERT INTO `posts` VALUES (1,'Hauptstraße','Ein Haus; it\'s -- (so','published',1),(2,'Gasse','Straße','draft',2);
"""
MATCH = "MATCH (p.title, p.body) AGAINST (? IN BOOLEAN MODE) AND p.status = 'published'"
SEARCH = {"table": "posts", "match_sql": MATCH, "each_word": "+{word}", "document": {"status": "published"}}


@pytest.fixture
def posts(either):
    either.sql(DUMP.partition("\n")[2])
    return either


def test_a_dump_gives_what_the_server_does(posts):
    [(_, shown)] = posts.sql("SHOW CREATE TABLE posts")
    for table in (*tables_in(DUMP).values(), *tables_in(shown).values()):
        assert table.indexes == [Fulltext("everything", ("title", "body")), Fulltext("titles", ("title",))]
        assert (table.storage_engine, table.collation) == ("InnoDB", "utf8mb4_general_ci")
        texts = {name: column.is_nullable for name, column in table.columns.items() if column.is_text}
        assert texts == {"title": False, "body": True}


@pytest.mark.parametrize(
    "rest",
    [
        "FULLTEXT KEY `s` (`a`) /*!50100 WITH PARSER `ngram` */ );",
        "b INT); ALTER TABLE `t` ADD PRIMARY KEY (b), ADD FULLTEXT KEY `s` (`a`) WITH PARSER ngram;",
        "FULLTEXT (a)); DROP INDEX a ON t; CREATE FULLTEXT INDEX s ON shop.t (a) WITH PARSER ngram",
        "b INT);\nDELIMITER ;;\nCREATE PROCEDURE p() BEGIN DO 1; DROP TABLE t; END ;;\nDELIMITER ;\n"
        "alter table t add fulltext index s (a) with parser ngram;\n-- Down\nDROP TABLE t;",
    ],
)
def test_an_index_is_found_however_it_is_written(project, rest):
    project.write("schema.sql", f"CREATE TABLE IF NOT EXISTS t (a TEXT, {rest}")
    assert table_in_dump(project.folder / "schema.sql", "t").indexes == [Fulltext("s", ("a",), "ngram")]


@pytest.mark.parametrize(
    ("dump", "keys", "message"),
    [
        (DUMP, {"table": "post"}, "did you mean"),
        (
            DUMP + "ALTER TABLE posts CHANGE body text TEXT;",
            {},
            "schema.sql:17: this change to `posts` is not followed",
        ),
        (DUMP + "INSERT INTO posts VALUES ('a);", {}, "schema.sql:17: the SQL cannot be read"),
        (DUMP.replace("`body` text", "`bod` text"), {}, "schema.sql:5: the SQL cannot be read"),
        (DUMP.replace("`body`),", "`body`) /*!80000 INVISIBLE */,"), SEARCH, "Can't find FULLTEXT index"),
        ("USE a; CREATE TABLE posts (a TEXT); USE b; CREATE TABLE posts (a TEXT)", {}, "write DATABASE.posts"),
        (DUMP.replace("InnoDB", "FEDERATED"), {}, "the table's engine is FEDERATED"),
        (DUMP, {"match_sql": "MATCH (body) AGAINST (?)"}, "Can't find FULLTEXT index"),
        (DUMP, {"match_sql": "MATCH (bod) AGAINST (?)"}, "no column `bod`"),
        (DUMP, {"match_sql": "MATCH (title) AGAINST ('?')"}, "never uses the query"),
        (DUMP, {"match_sql": "title = ?) OR (1"}, "brackets"),
        (DUMP, {"match_sql": "title = ?; DROP TABLE posts"}, "one expression"),
        (DUMP, {"match_sql": "title LIKE LIKE ?"}, "refuses the search for a plain word"),
        (DUMP, {"match_sql": MATCH}, "under `document`"),
        (DUMP, {"collation": "utf8mb4_klingon_ci"}, "Unknown collation"),
    ],
)
def test_a_setup_that_cannot_be_tested_is_one_error(project, mariadb, dump, keys, message):
    project.write("schema.sql", dump)
    project.configure(lang="de", **mariadb.keys(**{"schema": "schema.sql", "table": "posts", **keys}))
    outcome = project.check()
    assert (outcome.exit_code, message in " ".join(outcome.output.split())) == (2, True), outcome.output


def test_a_text_that_does_not_fit_its_column_is_no_failure(posts):
    checks = run(posts.keys(table="posts"), [case("kettle " * 40, match=["kettle"])])
    assert statuses(checks, "recall") == ["unsupported"]


def test_the_sources_of_a_generated_column_are_the_inputs(either):
    either.sql(
        "CREATE TABLE t (a TEXT, b TEXT, c TEXT, words TEXT AS (CONCAT_WS(' ', a, REPLACE(b, '+', 'plus'))) STORED, "
        "FULLTEXT (words))"
    )
    documents = [{name: "kettle+"} for name in "abc"]
    assert ranking(either.keys(table="t"), documents, "kettle") == [0]
    assert ranking(either.keys(table="t"), documents, "kettleplus") == [1]


def test_rank_sql_orders_the_hits(posts):
    documents = [{"body": "kettle kettle"}, {"title": "kettle"}]
    rank = "5 * MATCH (title) AGAINST (?) + MATCH (title, body) AGAINST (?)"
    assert ranking(posts.keys(table="posts"), documents, "kettle") == [0, 1]
    assert ranking(posts.keys(table="posts", rank_sql=rank), documents, "kettle") == [1, 0]


@pytest.mark.parametrize("source", ["address", "dump", "folder"])
def test_init_writes_a_target_that_runs(project, mariadb, source, monkeypatch):
    mariadb.sql(DUMP.partition("\n")[2])
    project.write("db/structure.sql", DUMP)
    monkeypatch.setenv("MYSQL_URL", mariadb.dsn)
    assert (
        project.run("init", {"address": mariadb.dsn, "dump": "db/structure.sql", "folder": "."}[source]).exit_code == 0
    )
    [target] = yaml.safe_load((project.folder / "conformance.yaml").read_text())["targets"].values()
    assert (target["backend"], target["table"], "schema" in target) == ("mysql", "posts", source != "address")
    outcome = project.check("--select", "accents/de/*")
    assert {check["status"] for check in outcome.checks(check="recall")} == {"pass", "fail"}
    assert "the query is a guess" in outcome.output


def test_init_names_a_search_that_is_set_up_in_code(project):
    project.write("database/migrations/2024_posts.php", "<?php $table->fullText(['title', 'body']);")
    project.write("app/Search.php", "<?php $db->query('SELECT id FROM p WHERE MATCH(title) AGAINST(:q)');")
    output = project.run("init", ".").output
    assert all(part in output for part in ("2024_posts.php", "mysqldump", "Search.php", "match_sql"))


def test_a_live_table_is_searched_with_the_applications_condition(project, posts):
    project.configure(lang="de", **posts.keys(**SEARCH))
    project.write("log.csv", "query\nhaus\ngasse\nc++\n")
    outcome = project.run_with_result("measure", "--table", "posts", "--lang", "de", "--queries", "log.csv")
    assert "33.3% found, 0% lost, 66.7% absent" in outcome.output  # The row with Gasse is a draft.
    assert project.run("measure", "--table", "posts", "--lang", "de").exit_code == 0


def test_diff_sees_a_change_of_collation_in_the_dump(project, mysql):
    cases = [{"document": "Café", "match": ["cafe"]}]
    for name, dump in {"old": DUMP, "new": DUMP.replace("general_ci", "bin")}.items():
        project.write(f"{name}.sql", dump)
        project.configure(cases, lang="fr", **mysql.keys(schema=f"{name}.sql", table="posts"))
        (project.folder / "conformance.yaml").rename(project.folder / f"{name}.yaml")
    outcome = project.run("diff", "old.yaml", "--config", "new.yaml", "--max-loss", "0")
    assert (outcome.exit_code, '"cafe"' in outcome.output) == (1, True), outcome.output


@pytest.mark.parametrize(
    ("lang", "document", "query", "change"),
    [
        ("de", "Hauptstraße", "hauptstrasse", "MODIFY `title` varchar(200) COLLATE"),
        ("en", "The Who live", "who", "innodb_ft_enable_stopword = 0"),
        ("ja", "東京都に住む", "東京都", "WITH PARSER"),
    ],
)
def test_a_printed_patch_mends_the_live_table_and_keeps_the_rest_of_it(project, mysql, lang, document, query, change):
    mysql.sql(DUMP.partition("\n")[2])
    described = "SELECT column_name, column_type, is_nullable, column_default, column_comment FROM information_schema"
    described += ".columns WHERE table_schema = DATABASE() ORDER BY 1"
    before = mysql.sql(described), mysql.sql("SELECT * FROM posts")
    project.configure([{"document": document, "match": [query]}], lang=lang, **mysql.keys(**SEARCH))
    assert project.check().exit_code == 1
    # Left to itself, it takes a step in code for German: this collation would lose the capital ẞ.
    asked = ["--only", "unicode-collation", "--accept", "unicode-collation"] if lang == "de" else []
    patch = project.run("fix", "--out", "fixed", *asked).output
    assert change in patch
    apply_printed(patch, project.folder, mysql.sql)
    assert project.check().exit_code == 0
    assert (mysql.sql(described), mysql.sql("SELECT * FROM posts")) == before
    mysql.sql("INSERT INTO posts (title, status) VALUES (%s, 'published')", document)
    assert mysql.sql(f"SELECT title FROM posts p WHERE {MATCH.replace('?', '%s')}", f"+{query}")[-1] == (document,)


def test_on_mariadb_fix_makes_the_pairs_of_letters_in_code(project, mariadb):
    project.configure(
        [{"document": "東京都に住む", "match": ["東京", "東京都"]}], lang="ja", **mariadb.keys(mode="boolean")
    )
    apply_printed(project.run("fix", "--out", "fixed").output, project.folder)
    assert project.check().exit_code == 0


@pytest.mark.parametrize(
    "dump",
    [
        "CREATE DATABASE /*!32312 IF NOT EXISTS*/ a /*!40100 COLLATE utf8mb4_bin */; USE a; CREATE TABLE t (x TEXT)",
        "USE a; CREATE TABLE t (x TEXT) COLLATE utf8mb4_bin; USE b; CREATE TABLE t (x TEXT)",
        "CREATE TABLE t (x TEXT); CREATE TABLE u (x TEXT) COLLATE=utf8mb4_bin; RENAME TABLE t TO old, u TO t",
        "CREATE TABLE t (x TEXT) COLLATE utf8mb4_bin; CREATE TABLE IF NOT EXISTS t (x TEXT)",
        "CREATE TABLE u (x TEXT) COLLATE utf8mb4_bin; CREATE TABLE t (x TEXT); DROP TABLE v, t; CREATE TABLE t LIKE u",
    ],
)
def test_a_dump_gives_the_table_that_running_it_would(project, dump):
    assert table_in_dump(project.write("schema.sql", dump), "a.t").collation == "utf8mb4_bin"


FILTERS = {
    "is_private TINYINT(1)": ("is_private = 0", {"is_private": 0}),
    "is_shown BIT(1)": ("is_shown", {"is_shown": True}),
    "state ENUM('new', 'open')": ("state = 'open'", {"state": "open"}),
    "country CHAR(2)": ("country = 'de'", {"country": "de"}),
    "deleted_at DATETIME": ("deleted_at IS NULL", {}),
    "reason VARCHAR(99)": ("reason IS NULL", {"reason": None}),
    "password VARCHAR(99)": ("password = ''", {}),
}


@pytest.mark.parametrize("column", FILTERS)
def test_dropping_a_filter_is_red(project, mariadb, column):
    condition, document = FILTERS[column]
    mariadb.sql(f"CREATE TABLE t (body TEXT, {column}, FULLTEXT (body))")
    keys = mariadb.keys(table="t", document=document)
    project.configure(lang="th", **keys, match_sql=f"MATCH (body) AGAINST (?) AND {condition}")
    assert project.check("--update-baseline").exit_code == 0
    project.configure(lang="th", **keys, match_sql="MATCH (body) AGAINST (?)")
    outcome = project.check("--select", "ability/*")
    assert outcome.exit_code == 1
    assert [check["case"] for check in outcome.checks(status="fail")][:1] == ["ability/th/filters-by"], outcome.output


def test_a_filters_value_does_not_pass_through_prepare_document(project, mariadb):
    project.write("app.py", "def spelt(text):\n    return text.replace('1', 'one')\n")
    mariadb.sql("CREATE TABLE t (body TEXT, forum INT, FULLTEXT (body))")
    keys = {"table": "t", "match_sql": "MATCH (body) AGAINST (?) AND forum < 5", "document": {"forum": 1}}
    project.configure(lang="th", **mariadb.keys(**keys))
    assert project.check("--update-baseline").exit_code == 0
    project.configure(lang="th", **mariadb.keys(**keys, prepare_document="app:spelt"))
    assert set(project.check("--select", "ability/*").statuses(case="ability/th/lets-in")) == {"pass"}


def test_a_live_sample_leaves_out_the_rows_that_no_search_returns(posts):
    match = f"({MATCH} AND price BETWEEN 0 AND 9)"
    backend = MySqlBackend(Target.of("t", posts.keys(**SEARCH | {"match_sql": match}, languages=["de"]), None))
    assert list(backend.sample("posts", CorpusOptions(lang="de"), 10, 1)) == [(True, "Hauptstraße", "")]


def test_one_like_for_each_word(mariadb):
    keys = mariadb.keys(columns=["a", "b"], match_sql="CONCAT(a, ' ', b) LIKE CONCAT('%', :like, '%')")
    documents = [{"a": "kettles", "b": "of copper"}, {"a": "copper kettle"}, {"a": "copper"}]
    assert ranking(keys, documents, "copper kettle") == [1]
    assert sorted(ranking(keys | {"word_by_word": True}, documents, "copper kettle")) == [0, 1]


def test_a_dump_says_which_stop_words_its_index_was_last_built_with():
    made = "SET SESSION innodb_ft_enable_stopword = 0; CREATE TABLE t (a TEXT, FULLTEXT (a));"
    rebuilt = f"{made} SET innodb_ft_enable_stopword = 1; ALTER TABLE t MODIFY a LONGTEXT"
    assert [table.stop_words for sql in (made, rebuilt) for table in tables_in(sql).values()] == ["none", None]


def test_losing_ones_own_stop_words_is_red_under_an_or(project, mariadb):
    project.configure(lang="th", **mariadb.keys(stop_words=["les", "des"]))
    assert project.check("--update-baseline").exit_code == 0
    project.configure(lang="th", **mariadb.keys(stop_words=["les"]))
    outcome = project.check()
    assert (outcome.exit_code, "des" in outcome.output) == (1, True), outcome.output
