import pytest

from conformance.config.targets import Target
from conformance.contract import SYNTAX
from conformance.corpus.index import indexed
from conformance.model.corpus import CorpusDocument, CorpusOptions
from conformance.model.trials import Query
from conformance.run.session import Session


def running(database, **keys):
    return Session(Target.of("t", database.keys(languages=["de"], **keys))).running()


def searched(database, texts, queries, **keys):
    documents = [CorpusDocument(str(number), text, "de") for number, text in enumerate(texts)]
    with running(database, **keys) as session, indexed(session, documents) as index:
        answers = index.search(Query(text, "de") for text in queries)
        return {query.text: answer for query, answer in answers.items()}, index.refused


def test_match_sql_counts_every_hit_of_a_corpus_and_keeps_queries_as_text(database):
    texts = [*(f"Tee {number}" for number in range(2_100)), "100% Tee", "a_b", "axb", "C:\\temp"]
    queries = ["Tee", "0%", "a_b", ":\\t", *(text for text in SYNTAX if "\0" not in text)]
    keys = {"match_sql": "$1 LIKE '%' || $3 || '%'", "rank_sql": "length($1)"}
    answers, refused = searched(database, [*texts, "Tee\0"], queries, **keys)
    assert {query: hits.count for query, hits in answers.items()} == {q: sum(q in t for t in texts) for q in queries}
    assert (set(answers["Tee"].scores.values()), len(refused)) == ({8}, 1)


def test_a_query_that_match_sql_refuses_spoils_no_other(database):
    answers, _ = searched(database, ["Tee", "Eis"], ["Tee", "(", "\0", "e|s"], match_sql="$1 ~ $2")
    assert [getattr(one, "kind", None) or one.count for one in answers.values()] == [1, "rejected", "rejected", 2]


def test_rank_sql_reads_the_users_own_table_named_documents(database):
    database.sql("CREATE TABLE documents AS SELECT 7 AS weight")
    rank_sql = "length($1) * (SELECT max(weight) FROM documents)"
    answers, _ = searched(database, ["Tee"], ["Tee"], config="simple", rank_sql=rank_sql)
    assert answers["Tee"].scores == {0: 7}


@pytest.mark.parametrize("key", ["n", "md5(n::text)::uuid"])
def test_clicked_rows_are_read_through_the_primary_key(database, key):
    database.sql(
        f"CREATE TABLE docs AS SELECT {key} AS id, 'Wort' || n AS body FROM generate_series(1, 5000) n;"
        "ALTER TABLE docs ADD PRIMARY KEY (id); ANALYZE docs"
    )
    [(name,)] = database.connection.execute("SELECT id::text FROM docs WHERE body = 'Wort7'")
    with running(database, config="simple") as session:
        live = session.backend.live_index("docs", CorpusOptions(lang="de"))
        found = live.documents([name, "08", "9" * 19, "x'", "\0"])
        [(scans,)] = session.backend.expressions.rows("de", "SELECT pg_stat_get_xact_numscans('docs_pkey'::regclass)")
    assert ([(one.id, one.text) for one in found], scans > 0) == ([(name, "Wort7")], True)
