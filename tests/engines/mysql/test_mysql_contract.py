import random
from itertools import count
from pathlib import Path

import pymysql
import pytest

from conformance.config.case_files import load_cases
from conformance.config.targets import Target
from conformance.contract import BackendContract
from conformance.run.session import Session


def one_row_search(database, condition, definition="", asked=lambda query: query):
    """The table holds one row at a time. None stands for a refusal."""
    database.sql(f"CREATE TABLE plain (text LONGTEXT, FULLTEXT (text) {definition}) COLLATE utf8mb4_unicode_ci")

    asked_so_far = count(1)

    def search(document, query, lang):
        if not next(asked_so_far) % 25:  # Before InnoDB's cache is full: searches miss words while it is written.
            database.sql("TRUNCATE plain")
        try:
            database.sql("DELETE FROM plain; INSERT INTO plain VALUES (%s)", document)
            return bool(database.sql(f"SELECT 1 FROM plain WHERE {condition}", asked(query)))
        except pymysql.ProgrammingError:
            return None

    return search


class TestMySql(BackendContract):
    has_inputs = True

    @pytest.fixture
    def keys(self, either):
        return either.keys(read_terms=True, collation="utf8mb4_unicode_ci")

    @pytest.fixture
    def keys_with_inputs(self, keys):
        return {**keys, "columns": ["title", "Body text"]}

    @pytest.fixture
    def plain_search(self, either):
        return one_row_search(either, "MATCH (text) AGAINST (%s)")


def required(query):
    return " ".join(f"+{word}*" for word in query.split())


@pytest.mark.parametrize(
    ("server", "keys", "condition", "definition", "asked"),
    [
        ("mysql", {"each_word": "+{word}*"}, "MATCH (text) AGAINST (%s IN BOOLEAN MODE)", "", required),
        ("mysql", {"parser": "ngram"}, "MATCH (text) AGAINST (%s IN BOOLEAN MODE)", "WITH PARSER ngram", str),
        ("mariadb", {}, "MATCH (text) AGAINST (%s)", "", str),
        ("mariadb", {"columns": ["text"]}, "text LIKE CONCAT('%%', %s, '%%')", "", str),
    ],
    ids=["boolean", "ngram", "natural", "like"],
)
def test_1000_seeded_verdicts_equal_a_plain_search(new_database, server, keys, condition, definition, asked):
    database = new_database(server)
    plain = [case for case in load_cases(["builtin"], Path()) if case.locale == case.lang and case.mode == "all"]
    cases = random.Random(25).sample([case for case in plain if not case.fields and not case.outranks], 450)
    target = Target.of(
        "t", database.keys(languages="all", collation="utf8mb4_unicode_ci", match_sql=condition % "?", **keys), None
    )
    with Session(target).running() as session:
        checks = session.check(cases, diagnose=False, whole=True)
    pairs = [check for check in checks if check.check in {"recall", "precision"} and not check.matches_everything]
    assert len(pairs) >= 1_000
    search = one_row_search(database, condition, definition, asked)
    hits = [None if c.is_rejected else (c.status == "pass") == (c.check == "recall") for c in pairs]
    differing = [
        (c.document, c.query, hit) for c, hit in zip(pairs, hits, strict=True) if hit != search(c.document, c.query, "")
    ]
    assert differing == []
    assert {True, False} <= set(hits)
