import pytest

from conformance.corpus.judgements import JudgedQuery, read_judgements
from conformance.model.errors import ConformanceError

QUERIES = '{"_id": "q1", "text": "çay", "lang": "TR"}\n\n{"_id": 2, "text": "tea"}\n'


def read(project, qrels, queries=QUERIES, name="qrels.tsv"):
    project.write("queries.jsonl", queries.encode())
    project.write(name, qrels.encode())
    return read_judgements(project.folder)


@pytest.mark.parametrize(
    "qrels",
    [
        "query-id\tcorpus-id\tscore\nq1\ta\t1\nq1\tb\t0\n2\tb\t2\n",
        "q1\ta\t1\n2\tb\t1",
        "q1 0 a 1\nq1 0 b -1\n2  Q0  b  1\n",
        "q1\t0\ta\t1\n2\t0\tb\t1\n",
        "# Exported: today\nq1\ta\n2\tb\n",
        '\ufeff"Query ID";"Doc ID";"Relevance";\r\n"q1";"a";"1,0";\r\n;;;\r\n2;b;1;\r\n',
        "score,docid,qid,comment\r1,a,q1,good\r1,b,2\r",
        "qid\tpid\trel\nq1\ta\t1\nqid\tpid\trel\n 2 \t b \t1\n2\tb\t1\n",
    ],
)
def test_judgements_are_read_as_people_save_them(project, qrels):
    assert read(project, qrels).queries == [JudgedQuery("çay", "tr", ["a"]), JudgedQuery("tea", None, ["b"])]


def test_beirs_own_folder_is_read(project):
    assert list(read(project, "q1\ta\t1\n", name="qrels/test.tsv").documents) == ["a"]


@pytest.mark.parametrize(
    ("qrels", "queries", "message"),
    [
        ("q1\ta\t1\nq9\ta\t1\nq8\ta\t0\n", QUERIES, "qrels.tsv:2: the judged query `q9` .* such as `q8`"),
        ("q1\ta\tyes\n", QUERIES, "qrels.tsv:1: the score `yes` is not a number"),
        ("q1\ta\t1\n2\tb\n", QUERIES, "qrels.tsv:2: expected"),
        ("q1\ta\t1\n2\t0\tb\t1\n", QUERIES, "qrels.tsv:2: expected"),
        ("qid\tdocid\tstars\nq1\ta\t0\n", QUERIES, "qrels.tsv:1: the header names no column `score`"),
        ("q1\ta\t1\nq1\ta\t0\n", QUERIES, "qrels.tsv:2: .* another score"),
        ("q1\ta\t0\n", QUERIES, "no judgement has a score above 0"),
        ("q1\ta\t1\n", QUERIES + '{"_id": "q1", "text": "other"}', "queries.jsonl:4: another query has the id `q1`"),
        ("q1\ta\t1\n", '{"_id": "q1"}', "queries.jsonl:1: a query needs `_id` and `text`"),
        ("q1\ta\t1\n", '{"_id": "q1",', "queries.jsonl:1: the line is not one JSON object"),
    ],
)
def test_a_fault_is_named_with_its_line(project, qrels, queries, message):
    with pytest.raises(ConformanceError, match=message):
        read(project, qrels, queries)


def test_queries_without_judgements_are_not_overlooked(project):
    assert read_judgements(project.folder) is None
    project.write("queries.jsonl", QUERIES)
    with pytest.raises(ConformanceError, match="needs its judgements"):
        read_judgements(project.folder)
