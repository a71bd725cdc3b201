"""Faults that no case of the target's language shows."""

ONLY = ("--select", "ability/*")
SETUP = """
CREATE EXTENSION IF NOT EXISTS unaccent;
CREATE TEXT SEARCH CONFIGURATION forum (COPY = french);
ALTER TEXT SEARCH CONFIGURATION forum ALTER MAPPING FOR word, hword, hword_part WITH unaccent, french_stem;
"""
KEYS = {
    "index_sql": "to_tsvector('forum', $1)",
    "query_sql": "websearch_to_tsquery('forum', $1)",
    "prefix_sql": "to_tsquery('forum', quote_literal($1) || ':*')",
}


def test_each_is_a_lost_ability(project, database):
    def lost(setup=SETUP, arguments=(), **keys):
        project.write("setup.sql", setup)
        project.configure(lang="fr", **database.keys(setup="setup.sql", **KEYS | keys))
        return {check["case"].rpartition("/")[2] for check in project.check(*ONLY, *arguments).checks(status="fail")}

    assert lost(arguments=["--update-baseline"]) == set()
    assert lost(SETUP.replace(", hword, hword_part", "")) == {"accents-after-hyphen"}
    assert lost(f"{SETUP} ALTER TEXT SEARCH CONFIGURATION forum DROP MAPPING FOR email, float;") == {"token"}
    assert lost(prefix_sql="to_tsquery('forum', $1 || ':*')") == {"takes-query"}
    assert lost(index_sql="to_tsvector('forum', left($1, 20000))") == {"longest-text"}
