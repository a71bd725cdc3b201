"""Which of a live table's tsvectors is searched."""

import re

import pytest

from conformance.config.targets import Target
from conformance.model.corpus import CorpusOptions
from conformance.model.errors import ConformanceError
from conformance.model.trials import Query
from conformance.run.session import Session

ROWS = """
    CREATE TABLE docs (id int, lang text, title text, body text);
    INSERT INTO docs VALUES (1, 'de', 'Neu', 'Häuser und Gärten'), (2, 'en', 'New', 'running ponies');
"""
SIMPLE = {"de": {"config": "simple"}}
STEMMED = {"de": {"config": "german"}, "en": {"config": "english"}}


def column(name, config, text="body", *, indexed=True):
    added = f"ALTER TABLE docs ADD {name} tsvector GENERATED ALWAYS AS (to_tsvector('{config}', {text})) STORED;"
    return added + f"CREATE INDEX ON docs USING gin ({name});" * indexed


def index(name, config, where="true"):
    return f"CREATE INDEX {name} ON docs USING gin (to_tsvector('{config}', body)) WHERE {where};"


def only_in(lang):
    return f"CASE WHEN lang = '{lang}' THEN body END"


def searched(database, sql, languages):
    database.sql(ROWS + sql)
    with Session(Target.of("t", database.keys(languages=languages))).running() as session:
        live = session.backend.live_index("docs", CorpusOptions())
        live.sample(100, 0)
        return " ".join(sorted(live.notes()))


OLD = column("old", "simple", indexed=False)
REFUSED = {
    "indexed column": (OLD + column("tsv", "german"), '"tsv" of .* differs'),
    "expression": (OLD + index("stems", "german"), "german.* differs"),
    "partial index": (index("stems", "german", "id > 0"), "german.* differs"),
    "not yet filled": (OLD + column("tsv", "simple", only_in("en")), '"tsv" of .* differs'),
    "both indexed": (column("old", "simple") + column("tsv", "german"), "several tsvectors.*--tsvector"),
    "none indexed": (OLD + column("tsv", "german", indexed=False), "several tsvectors.*--tsvector"),
    "another language's fits": (column("tsv_de", "german") + column("tsv_en", "simple"), '"tsv_de" of .* differs'),
}


@pytest.mark.parametrize("layout", REFUSED)
def test_a_vector_that_fits_does_not_stand_in_for_the_applications(database, layout):
    sql, message = REFUSED[layout]
    with pytest.raises(ConformanceError, match=message):
        searched(database, sql, SIMPLE)


CHOSEN = {
    "indexed": (OLD + column("a", "german"), {"de": STEMMED["de"]}, "in de is the indexed column a."),
    "title": (column("a", "simple", "title") + column("b", "simple"), SIMPLE, "the indexed column b."),
    "named": (column("tsv_de", "simple") + column("tsv_en", "english"), SIMPLE, "the indexed column tsv_de."),
    "every row": (column("a", "german") + column("b", "english"), STEMMED, "de is .* a\\. .* en is .* b\\."),
    "own rows": (
        column("a", "german", only_in("de"))
        + column("b", "english", only_in("en"), indexed=False)
        + column("c", "french", only_in("fr")),
        STEMMED,
        "de is the indexed column a\\. .* en is the column b\\.",
    ),
    "partial": (index("a", "german", "lang = 'de'"), STEMMED, "of the index a\\. .* en is the target's own"),
}


@pytest.mark.parametrize("layout", CHOSEN)
def test_the_searched_vector_is_named(database, layout):
    sql, languages, note = CHOSEN[layout]
    assert re.search(note, searched(database, sql, languages))


def test_the_option_chooses_the_vector_and_the_report_names_it(project, database):
    database.sql(ROWS + column("a", "simple") + column("b", "german"))
    project.configure(**database.keys(languages=SIMPLE))
    project.write("log.csv", "query\nHäuser\n")
    runs = [project.run("measure", "--table", "docs", "--queries", "log.csv", "--tsvector", name) for name in "abc"]
    assert [run.exit_code for run in runs] == [0, 2, 2]
    assert "The tsvector searched in de is the indexed column a." in runs[0].output
    assert "has no tsvector `c` (found `a`, `b`)" in runs[2].output


def hits_by_the_targets_vector(database, options):
    database.sql(ROWS)
    sides = {"index_sql": "to_tsvector('simple', body)", "query_sql": "plainto_tsquery('simple', $1)"}
    keys = database.keys(languages={"de": sides, "en": sides}, columns=["title", "body"])
    with Session(Target.of("t", keys)).running() as session:
        live = session.backend.live_index("docs", options)
        live.sample(100, 0)
        return [list(hits.scores) for hits in live.search([Query("ponies", "en"), Query("New", "en")], 10)]


def test_a_first_column_that_the_vector_does_not_read_is_not_searched(database):
    assert hits_by_the_targets_vector(database, CorpusOptions(inputs=("title", "body"))) == [["2"], []]


def test_a_text_column_that_the_vector_does_not_read_is_one_error(database):
    with pytest.raises(ConformanceError, match="fills: title"):
        hits_by_the_targets_vector(database, CorpusOptions(text_column="title"))
