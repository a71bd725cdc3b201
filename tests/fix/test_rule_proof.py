"""`fix` protects a definition's word rules, whatever `cases` lists."""

BACKEND = """
    from conformance import Synonyms
    from conformance.engines.sqlite.backend import SqliteBackend

    class WithSynonyms(SqliteBackend):
        def definition_rules(self, lang):
            return [Synonyms(("sofa",), ("couch",), "both")]

    def failing(text):
        if "sofa" in text.lower():
            raise RuntimeError("down")
        return text
"""


def test_a_rule_that_gets_no_answer_today_stops_the_proof(project):
    project.write("with_synonyms.py", BACKEND)
    keys = {"backend": "with_synonyms:WithSynonyms", "prepare_query": "with_synonyms:failing"}
    project.configure([{"document": "iPhone15", "match": ["iphone 15"]}], lang="en", **keys)
    run = project.run("fix", "--out", "out")
    said = "nothing can be proved: definition/en/" in " ".join(run.output.split())
    assert (run.exit_code, said, (project.folder / "out").exists()) == (2, True, False), run.output
