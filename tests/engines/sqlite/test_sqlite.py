import sqlite3
from contextlib import closing

import pytest

from conformance.contract import BackendContract, case, run, statuses
from conformance.model.errors import ConformanceError
from tests.engines.plain_searches import on_sqlite


class TestContract(BackendContract):
    has_inputs = True
    sample_size = 1_000

    @pytest.fixture
    def keys(self):
        return {"backend": "sqlite", "tokenize": "unicode61 remove_diacritics 2"}

    @pytest.fixture
    def keys_with_inputs(self, keys):
        return {**keys, "columns": ["id UNINDEXED", "title", "body"]}

    @pytest.fixture
    def plain_search(self):
        return on_sqlite


def database_with(folder, definition, journal="delete"):
    with closing(sqlite3.connect(folder / "app #1.db")) as database:
        database.execute(f"PRAGMA journal_mode={journal}")
        database.executescript(f"CREATE TABLE notes(id, body); CREATE VIRTUAL TABLE Search USING {definition}")
    return {"backend": "sqlite", "database": "app #1.db", "table": "search"}


@pytest.mark.parametrize(
    ("definition", "found"),
    [
        ("fts5(body)", "pass"),
        ("fts5(id UNINDEXED, body, content=notes, tokenize = 'unicode61 remove_diacritics 0')", "fail"),
        ("FTS5 ([body], /* tokenize='ascii', */ prefix='2 3', content='') -- (ascii)", "pass"),
        ("""fts5("body", tokenize="unicode61 remove_diacritics 0 tokenchars ',()'")""", "fail"),
    ],
)
@pytest.mark.parametrize("journal", ["delete", "wal"])
def test_a_table_is_copied_and_its_file_is_untouched(tmp_path, definition, found, journal):
    keys = database_with(tmp_path, definition, journal)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    checks = run(keys, [case("café", match=["cafe"])], tmp_path)
    assert statuses(checks, "recall") == [found]
    assert checks[0].field == "body"
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_table_without_positions_rejects_a_piece_of_two_tokens(tmp_path):
    checks = run(database_with(tmp_path, "fts5(body, detail=none)"), [case("e-mail")], tmp_path)
    assert [check.cause for check in checks if check.check == "self"] == ["query-rejected"]


def test_a_missing_table_names_the_near_one(tmp_path):
    with pytest.raises(ConformanceError, match="no FTS5 table `serch`; did you mean `search`"):
        run(database_with(tmp_path, "fts5(body)") | {"table": "serch"}, [case("kiosk")], tmp_path)


@pytest.mark.parametrize("tokenize", ["icu", "unicode61'); DROP TABLE t; --"])
def test_an_unknown_tokenizer_is_named(tokenize):
    with pytest.raises(ConformanceError, match="refuses the tokenizer"):
        run({"backend": "sqlite", "tokenize": tokenize}, [case("kiosk")])


def test_trigrams_across_words_are_no_alarm_and_a_short_word_is_a_loss():
    checks = run({"backend": "sqlite", "tokenize": "trigram"}, [case("copper kettle"), case("北京", "short")])
    assert statuses(checks, "parity") == ["pass", "pass"]
    assert [check.cause for check in checks if check.check == "self"] == [None, "no-terms"]


def test_a_locale_with_a_column_of_its_own_misses_other_languages():
    keys = {"backend": "sqlite", "languages": {"en": {"column": "en"}, "nl": {"column": "nl"}}}
    cases = [case("kiosk", locale, match=["kiosk"], locale=locale) for locale in ("en", "nl")]
    assert statuses(run(keys, cases), "recall") == ["pass", "fail"]


def test_a_first_column_that_is_no_longer_indexed_is_not_passed_over(tmp_path):
    keys = database_with(tmp_path, "fts5(noteId UNINDEXED, title UNINDEXED, body)")
    with pytest.raises(ConformanceError, match=r"`title` in `search` is UNINDEXED.*`column: body`"):
        run(keys, [case("kiosk")], tmp_path)
    assert statuses(run(keys | {"column": "body"}, [case("kiosk")], tmp_path), "self") == ["pass"]
