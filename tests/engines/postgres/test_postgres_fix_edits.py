"""`fix` edits the user's own calls, and installs no function for it."""

import pytest

from tests.fix.fixing import fixed, written


@pytest.mark.parametrize(
    ("config", "lang", "case", "edit"),
    [
        ("english", "de", {"document": "Kindern", "match": ["Kind"]}, "own-stemmer"),
        ("english", "en", {"document": "Ann Parker", "no_match": ["Will Parker"]}, "no-stop-words"),
        ("english", "en", {"document": "C# handbook", "no_match": ["C++"]}, "symbol-names"),
        ("simple", "en", {"document": "Luigi's parseDate", "match": ["luigis", "date"]}, "case-boundaries"),
    ],
)
def test_the_users_own_calls_are_edited(project, engine, config, lang, case, edit):
    project.configure([case], lang, backend="postgres", dsn=engine("postgres-18"), config=config)
    run = fixed(project)
    assert f"  {edit} ({lang})" in run.output, run.output
    assert set(run.statuses()) == {"pass"}
    assert "search_" not in written(project, "query.sql")


def test_added_lexemes_drop_the_stop_words_of_the_edited_configuration(project, engine):
    cases = [{"document": "Kindern", "match": ["Kind"]}, {"document": "Crème", "match": ["creme"]}]
    project.configure(cases, "de", backend="postgres", dsn=engine("postgres-18"), config="english")
    fixed(project, "--only", "own-stemmer,exact-and-folded")
    for file in ("query.sql", "conformance.yaml"):
        assert "search_without_stop_words('german'" in written(project, file)
        assert "english" not in written(project, file)
