"""The cases of `definition` on the real engine."""

import pytest

FILTERS = {
    "synonyms": {"type": "synonym_graph", "synonyms_path": "analysis/synonyms.txt"},
    "edges": {"type": "edge_ngram", "min_gram": 1, "max_gram": 15},
    "cut": {"type": "truncate", "length": 15},
    "articles": {"type": "elision", "articles": ["l"]},
    "long_list": {"type": "stop", "stopwords": ["the", "computer"]},
    "first": {"type": "limit", "max_token_count": 50},
}


@pytest.fixture
def failing(project, defined, scratch_names):
    def names(index, search, unsearched=("lowercase",)):
        project.write("synonyms.txt", "# Shop\ntv, television\ndmv, department of motor vehicles\n")
        chains = {"index": index, "search": search, "other": unsearched}
        analyzers = {name: {"tokenizer": "standard", "filter": list(own)} for name, own in chains.items()}
        fields = {
            "body": {"type": "text", "analyzer": "index", "search_analyzer": "search"},
            "other": {"type": "text", "analyzer": "other"},
        }
        project.configure(
            lang="en", **defined(fields, {"analysis": {"filter": FILTERS, "analyzer": analyzers}}, field="body")
        )
        run = project.check("--select", "definition/*")
        assert run.exit_code != 2, run.output
        assert not run.checks(status="unsupported")
        assert scratch_names() == []
        return {check["case"].split("/")[2] for check in run.checks(status="fail")}

    return names


def test_sound_definitions_pass(failing):
    assert failing(["lowercase", "articles"], ["lowercase", "articles", "synonyms"], ["icu_folding"]) == set()
    assert failing(["lowercase", "edges"], ["lowercase", "cut"]) == set()


def test_broken_promises_fail(failing):
    chain = ["articles", "lowercase", "long_list", "first"]
    assert failing(chain, ["synonyms", *chain]) >= {
        *("synonym-tv-finds-television-in-any-case", "elision-L", "noun-computer", "word-after-50")
    }
    assert failing(["lowercase", "edges"], ["lowercase"], ["nGram"]) == {
        "word-over-15",
        "prefix-over-15",
        "accepted-whole",
    }
