"""An engine's one `Index`, and the uses that the framework makes of it."""

import json
import re
import sqlite3
from contextlib import closing

import pytest

import conformance
from conformance import Batches, ConformanceError, Query, Record, Refusal, RejectedError, Target, TimedOutError
from conformance.run.session import Session
from tests.project import ROOT

FIELDS = """
    def fields(text):
        return {"title": text, "body": text}
"""
SMALLEST = """
    from conformance import Engine, Hits, Index, IndexBackend, Refusal

    class Words(Index):
        def __init__(self):
            self.words = {}

        def add(self, records):
            refused = {n: Refusal("rejected", "too loud") for n, r in records.items() if "!" in r.fields["text"]}
            self.words |= {n: set(r.fields["text"].lower().split()) for n, r in records.items() if n not in refused}
            return refused

        def search(self, queries, limit):
            for query in queries:
                found = [n for n, words in self.words.items() if set(query.text.lower().split()) <= words]
                yield Hits(len(found), dict.fromkeys(found[:1], 1.0))

    class Smallest(IndexBackend):
        def start(self):
            return Engine(version="1", query_terms_from="none")

        def new_index(self, use):
            return Words()
"""


@pytest.mark.parametrize("backend", ["sqlite", "tantivy"])
def test_each_field_of_a_record_keeps_its_own_text(project, backend):
    project.write("app.py", FIELDS)
    keys = {"backend": backend, "languages": ["en"], "document_fields": "app:fields", "query_fields": "app:fields"}
    records = {7: Record({"title": "Bees", "body": "Wax"}, "en"), 9: Record({"body": "Honey wax"}, "en")}
    with Session(Target.of("t", keys)).running() as session, closing(session.backend.new_index("matching")) as index:
        index.add(records)
        index.finish()
        assert list(index.stored_terms(records)) == [{"title": ["bees"], "body": ["wax"]}, {"body": ["honey", "wax"]}]
        bees, wax = index.search([Query("bees", "en"), Query("wax", "en")], 1)
    assert (list(bees.scores), wax.count, len(wax.scores)) == ([7], 2, 1)


def test_add_and_search_are_enough_and_no_case_meets_another(project):
    """This engine returns only its first hit, so cases that shared an index would hide each other's documents."""
    project.write("mine.py", SMALLEST)
    texts = ["red tea", "green tea", "tea time!"]
    project.configure([{"document": text, "match": ["tea"]} for text in texts], lang="en", backend="mine:Smallest")
    recall = project.check().checks(check="recall")
    assert [(check["status"], check["cause"]) for check in recall] == [
        ("pass", None),
        ("pass", None),
        ("fail", "document-rejected"),
    ]


def test_the_same_index_serves_a_whole_corpus(project):
    project.write("mine.py", SMALLEST)
    project.write("corpus.csv", "id,text,lang\n1,red tea,en\n2,green tea,en\n3,cafés,en\n")
    project.write("log.csv", "query,count\ntea,3\ncafes,1\n")
    project.configure(lang="en", backend="mine:Smallest")
    run = project.run_with_result("measure", "corpus.csv", "--queries", "log.csv")
    assert [search["query"] for search in run.result["searches"] if search["verdict"] == "lost"] == ["cafes"]


def test_an_index_that_skips_a_query_is_an_error(project):
    project.write("mine.py", SMALLEST.replace("in queries:", "in queries[1:]:"))
    project.configure([{"document": "tea", "match": ["tea"]}], lang="en", backend="mine:Smallest")
    run = project.check()
    assert (run.exit_code, "`search` must give one answer each" in " ".join(run.output.split())) == (2, True)


def test_a_missing_library_is_named_with_its_requirement(project):
    project.write("mine.py", SMALLEST + '\n    Smallest.libraries = {"no_such_driver": "notes[driver]"}\n')
    project.configure([{"document": "tea", "match": ["tea"]}], lang="en", backend="mine:Smallest")
    run = project.check()
    assert (run.exit_code, "pip install 'notes[driver]'" in " ".join(run.output.split())) == (2, True)


def halves(numbers):
    if len(numbers) > 4:
        raise TimedOutError("too slow")
    if odd := [number for number in numbers if number % 7 == 3]:
        raise RejectedError(f"not {odd[0]}")
    return [number / 2 for number in numbers]


def test_a_refused_item_spoils_no_other_of_its_batch():
    expected = [Refusal("rejected", f"not {n}") if n % 7 == 3 else n / 2 for n in range(30)]
    assert Batches(16, may_shrink=lambda: True).run(halves, range(30)) == expected


def test_a_timeout_is_raised_unless_a_smaller_batch_would_help():
    with pytest.raises(TimedOutError):
        Batches(16).run(halves, range(30))


def manuals_table(right="", wrong=""):
    source = re.search(
        r"```python\n(class NotesTable.*?)```", (ROOT / "docs/backend-toolkit.md").read_text("utf-8"), re.S
    )[1]
    names = {"json": json} | {name: getattr(conformance, name) for name in ("SqlSearch", "LiveIndex", "like_escaped")}
    exec(source.replace(right, wrong) + "    documents = sample = None", names)
    database = sqlite3.connect(":memory:")
    database.executescript("CREATE TABLE notes (id, text); INSERT INTO notes VALUES (1, '5% tea'), (2, '50 teas')")
    return names["NotesTable"](database)


def test_the_manuals_live_table_counts_every_hit():
    answers = manuals_table().search([Query(text, "en") for text in ("tea", "5%", "milk")], 1)
    assert [(hits.count, list(hits.scores)) for hits in answers] == [(2, ["1"]), (1, ["1"]), (0, [])]


@pytest.mark.parametrize(("right", "wrong"), [("key + 1", "key"), ("yield self", "yield from self")])
def test_a_slip_in_select_is_named(right, wrong):
    with pytest.raises(ConformanceError, match="`select` must yield"):
        manuals_table(right, wrong).search([Query("tea", "en")], 1)


def test_a_count_below_its_hits_is_an_error(project):
    project.write("mine.py", SMALLEST.replace("Hits(len(found)", "Hits(0"))
    project.write("corpus.csv", "id,text,lang\n1,red tea,en\n")
    project.write("log.csv", "query,count\ntea,3\n")
    project.configure(lang="en", backend="mine:Smallest")
    run = project.run("measure", "corpus.csv", "--queries", "log.csv")
    assert (run.exit_code, "`count` is less" in " ".join(run.output.split())) == (2, True)
