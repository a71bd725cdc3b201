import gzip

import click
import pytest
from click.testing import CliRunner

from conformance.cli import shared
from conformance.cli.log_options import log_options
from conformance.corpus.log import reading as search_log
from conformance.corpus.log.reading import LoggedSearch, LogOptions, read_search_log
from conformance.model.errors import ConformanceError


@pytest.fixture
def read(tmp_path):
    def read(content, name="log.csv", **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_search_log(tmp_path / name, LogOptions(**options))

    return read


def counts(searches):
    return {search.query: search.count for search in searches}


EXPORTS = {
    "ga4.csv": "# -----\n# Shop, query, count\n# -----\n\nSearch term,Event count,Sessions\n,1300,900,Grand total\n"
    "(not set),64,3\nışık,1234,800\nçay,2,2\n\n# All users\n",
    "matomo.csv": "label,nb_visits,nb_hits\nışık,1234,1300\nçay,2,9\nOthers,5,6\n".encode("utf-16"),
    "matomo-views.csv": "Label,Unique Pageviews,Pageviews,Exits\nışık,1234,1300,1\nçay,2,9,1\n",
    "matomo-hits.csv": "label,nb_hits\nışık,1234\nçay,2\n",
    "match-all.csv": "query,count\n*,90000\n*:*,500\n-,100\nışık,1234\nçay,2\n",
    "algolia.csv": "search,count,nbHits\nışık,1234,0\nçay,2,17\n,88,100\n<empty search>,9000,100\n",
    "console.csv": 'Top queries,Clicks,Impressions,CTR\nışık,3,"1,234",0.2%\nçay,0,2,0%\n',
    "excel.csv": "\ufeffSite search;;\r\n;;\r\nSEARCH TERM;Searches;\r\nışık;1.234;\r\nçay;2;\r\nGesamt;1.236;\r\n",
    "first-total.tsv": "query\tcount\nTotal\t5 000\nışık\t1\u202f234\nçay\t2,00\n",
    "unicode-text.txt": "Keyword\tSearches\r\nışık\t1234\r\nçay\t2\r\n".encode("utf-16"),
    "joined.csv": "query,count\nışık,1000\nçay,2\n\ufeffquery,count\nışık,234\nyok,0\n",
    "log.csv.gz": gzip.compress("query,count\nışık,1234\nçay,2\n".encode()),
    "lines.log": '{"Query": "ışık", "count": "1,233"}\n\n{"query": "ışık"}\n{"count": 2.0, "query": "çay"}\n',
    "list.txt": "# Last week\nSearch term\nçay\n\nçay\r\n" + "ışık\n" * 1234,
}


@pytest.mark.parametrize("name", EXPORTS)
def test_exports_give_the_same_searches(read, name):
    assert read(EXPORTS[name], name) == [LoggedSearch("ışık", 1234, None, {}), LoggedSearch("çay", 2, None, {})]


def test_repeats_are_summed_by_language_and_keep_their_clicks(read):
    expected = [LoggedSearch("Eis", 10, "de", {"17": 5, "4": 1}), LoggedSearch("Eis", 1, None, {})]
    assert read("query,count,lang,clicked\nEis,1\nEis,2,de,17\nEis,3,DE,17\nEis,1,de,4\nEis,4,de,\n") == expected
    line = '{"query": 501, "count": 2, "lang": null, "clicked": [17.0, "a"]}'
    assert read(line, "log.jsonl") == [LoggedSearch("501", 2, None, {"17": 2, "a": 2})]


def test_a_log_of_single_searches_has_no_count(read):
    assert counts(read("timestamp,user_id,query,took_ms,results\n1700000000,7,a,12,0\n1700000009,8,a,9,0\n")) == {
        "a": 2
    }


@pytest.mark.parametrize(
    "heading",
    [
        *("Hits", "hit_count", "nb_hits", "Times searched", "Pageviews", "All time", "Searches to date", "Updates"),
        *("Searches with results", "No results count", "Suchen ohne Ergebnis", "Count of ID", "Uses per user"),
        *("#", "No.", ""),
    ],
)
def test_a_column_that_may_be_the_count_is_never_passed_over(read, heading):
    with pytest.raises(ConformanceError, match="may be the count"):
        read(f"ID,Search Query,{heading},Results\n1,masa,1,8\n2,ayna,2,8\n3,isik,900,0\n")


@pytest.mark.parametrize(
    "heading",
    ["nbHits", "Number of results", "result_count", "Suchergebnisse", "userId", "QTime", "created_at", "Page", "Rank"],
)
def test_a_column_that_is_plainly_another_figure_is_passed_over(read, heading):
    assert counts(read(f"query,{heading}\nmasa,7\nayna,3\nmasa,7\n")) == {"masa": 2, "ayna": 1}


@pytest.mark.parametrize("heading", ["", "#", "No."])
def test_a_row_number_is_no_count(read, heading):
    assert counts(read(f"{heading},query\n0,masa\n1,(not set)\n2,masa\n")) == {"masa": 2}


def test_every_column_that_may_be_the_count_is_named(read):
    with pytest.raises(ConformanceError, match="one of the columns `Exits`, `Uses` may be the count"):
        read("query,Exits,Uses\nmasa,1,50\n")
    with pytest.raises(ConformanceError, match=r"`stats\.count` may be the count"):
        read('{"query": "masa", "stats": {"count": 50}}', "log.jsonl")


def test_queries_are_kept_as_typed(read):
    typed = [
        "search",
        "é",
        "e\u0301",
        "É",
        "a  b",
        "a\u00a0b",
        "#sale",
        '"red" shoes',
        "007",
        "total",
        "search, rescue",
    ]
    assert counts(read("\n".join(typed), "log.txt")) == dict.fromkeys(typed, 1)
    assert counts(read("query,count\n#sale,9\nnull,3\ntotal,4\n")) == {"#sale": 9, "null": 3, "total": 4}


@pytest.mark.parametrize("written", ["1,234,567", "1.234.567", "1 234 567", "1'234'567", "12,34,567", "1.234.567,00"])
def test_thousands_separators(read, written):
    assert counts(read(f"query;count\na;{written}\n")) == {"a": 1_234_567}


@pytest.mark.parametrize("written", ["1.5", "0.500", "1,23", "1,234.567", "-3", "1.2K", "", "12%"])
def test_a_count_is_whole(read, written):
    with pytest.raises(ConformanceError, match=r"log.csv:3: the count .* is not a whole number"):
        read(f"query;count\na;1\nb;{written}\n")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "Keyword,Search term\na,b\n", ":1: the columns `Keyword` and `Search term` .* --query-column"),
        ("a.csv", "query,Searches,Event count\na,1,2\n", "`Searches` and `Event count` .* --count-column"),
        ("a.csv", "Was,Wie oft\nsearch,1\n", "no column `query` .found `Was`, `Wie oft`"),
        ("a.csv", "query,Wie oft\na,5\nb,2\na,3\n", "`Wie oft` may be the count"),
        ("a.csv", "query,count\na,1,234\n", ":2: the row has 3 cells"),
        ("a.csv", "query,clicked\na,TRUE\n", ":2: the click `TRUE` is not a document's id"),
        ("a.csv", "query,Language\na,English\n", ":2: the language `English`"),
        ("a.csv", "query,count\n", "the log has no searches"),
        ("a.csv", b"query\n\xe7ay\n", ":2: the file is not UTF-8"),
        ("a.jsonl", '{"query": "a"}\n{"query": "b", "count": 1.234}\n', ":2: the count `1.234`"),
        ("a.jsonl", '{"query": "a", "count": null}', ":1: the count `null`"),
        ("a.json", '["a"]', ":1: an item of the list is not a JSON object"),
        ("a.txt", "     12 tea\n      3 milk\n", "the lines seem to hold counts"),
    ],
)
def test_what_cannot_be_read_surely_is_refused(read, name, content, message):
    with pytest.raises(ConformanceError, match=message):
        read(content, name)


def test_options_name_columns_or_leave_them_unread(read):
    content = "Begriff,Anzahl,Language,Treffer\nEis,5,German,d1\nTee,2,German,\n"
    found = read(content, query_column="begriff", count_column="ANZAHL", lang_column="", clicked_column="Treffer")
    assert found == [LoggedSearch("Eis", 5, None, {"d1": 5}), LoggedSearch("Tee", 2, None, {})]
    assert counts(read(content, query_column="Begriff", count_column="", lang_column="")) == {"Eis": 1, "Tee": 1}
    with pytest.raises(ConformanceError, match="no line has the key `n`"):
        read('{"query": "a"}', "log.jsonl", count_column="n")


def test_a_beir_folder_is_a_log(tmp_path):
    (tmp_path / "queries.jsonl").write_text('{"_id": "1", "text": "tea", "lang": "en"}\n{"_id": "2", "text": "x"}\n')
    (tmp_path / "qrels.tsv").write_text("query-id\tcorpus-id\tscore\n1\ta\t1\n1\tb\t2\n2\ta\t0\n")
    assert read_search_log(tmp_path) == [LoggedSearch("tea", 1, "en", {"a": 1, "b": 1}), LoggedSearch("x", 1, None, {})]


def test_limits(read, monkeypatch):
    monkeypatch.setattr(search_log, "MAX_DISTINCT", 2)
    monkeypatch.setattr(search_log, "MAX_MEGABYTES", 1)
    with pytest.raises(ConformanceError, match=r":5: the log is over the limit of 2 distinct"):
        read("query\na\nb\na\nc\n")
    with pytest.raises(ConformanceError, match=r"over the limit of \d+ MB"):
        read(gzip.compress((b"a" * 999 + b"\n") * 1100), "log.txt.gz")


def test_the_options_reach_the_command_and_no_report_replaces_the_log():
    @click.command()
    @shared.output_options
    @log_options
    def command(queries, log_options, outputs):
        seen.append((queries.name, log_options))

    seen = []
    run = CliRunner().invoke
    run(command, ["--queries", "log.csv", "--query-lang-column", "l", "--count-column", "n"])
    assert seen == [("log.csv", LogOptions(count_column="n", lang_column="l"))]
    assert "--count-column needs --queries" in run(command, ["--count-column", "n"]).output
    assert "would overwrite" in str(run(command, ["--queries", "log.csv", "--json", "log.csv"]).exception)


@pytest.mark.parametrize(
    ("name", "content", "queries"),
    [
        ("log.txt", "query\nsize=xl\ncolor=red\n", ["size=xl", "color=red"]),
        ("log.txt", "query\nshoes,red\ntable,oak\nlamp\n", ["shoes,red", "table,oak", "lamp"]),
        ("log.csv", "query,count\nAgassi,60\nAndre,50\n", ["Agassi", "Andre"]),
    ],
)
def test_under_our_own_heading_every_row_is_a_search(project, name, content, queries):
    assert [search.query for search in read_search_log(project.write(name, content))] == queries
