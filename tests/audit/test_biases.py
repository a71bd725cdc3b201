import json
import secrets
from math import log
from statistics import fmean

import pytest

from conformance.audit.scores import ranked
from conformance.config.targets import Target
from conformance.model.trials import Document
from conformance.run.session import Session
from tests.audit.corpora import PER_LANGUAGE, SHARED, TANTIVY_FIELDS, audit, documents

WORKED_EXAMPLE = [*documents("en", 200, 200), *documents("zh", 200, 90)]
# Lengths that Lucene and Tantivy store exactly, so that the first document of each language is an average one.
SKEWED = [*documents("en", 160, 40), *documents("zh", 40, 18)]
WORDS = [("en", 40), ("zh", 18)]
TEXT = {"type": "text"}
TWO_FIELDS = {"document_fields": "app:fields", "query_fields": "app:fields"}


@pytest.fixture
def opensearch(engine, project):
    def keys(properties, settings=None, **more):
        project.write("index.json", json.dumps({"settings": settings or {}, "mappings": {"properties": properties}}))
        place = {"url": engine("opensearch-3"), "scratch_prefix": f"test{secrets.token_hex(5)}-"}
        return {"backend": "opensearch", "definition": "index.json", **place, **more}

    return keys


def lucene_idf(count, holding):
    return log(1 + (count - holding + 0.5) / (holding + 0.5))


def fts5_idf(count, holding):
    return max(1e-6, log((count - holding + 0.5) / (holding + 0.5)))


def assert_real_scores_agree(project, keys, idf):
    """The engine scores each language's average document among all documents, and among its own."""
    found = audit(project, keys, corpus=SKEWED)
    everyone = [Document(row["text"], row["lang"]) for row in SKEWED]
    with Session(Target.of("t", {"languages": ["en", "zh"]} | keys, project.folder)).running() as session:
        for lang in ("en", "zh"):
            own = [document for document in everyone if document.lang == lang]
            trials = [ranked(among, [(f"{lang}1", lang), (f"{lang}0", lang)]) for among in (everyone, own)]
            seen = session.observe(trials)
            (rare, common), (rare_alone, _) = ([max(q.scores.values()) for q in seen[t].queries] for t in trials)
            factor = (rare / idf(len(everyone), 1)) / (rare_alone / idf(len(own), 1))
            assert found["length_bias"][lang] == pytest.approx(factor, abs=0.003)
            gain = idf(len(everyone), len(own)) - idf(len(own), len(own))
            assert found["idf_bias"][lang] == pytest.approx(gain, abs=0.003)
            assert (common < 1e-4) == (gain == 0)


def assert_worked_example(found):
    assert found["length_bias"] == pytest.approx({"en": 0.904, "zh": 1.119}, abs=0.002)
    assert "zh scores 1.24 times one in en" in found["output"]


def test_one_opensearch_field_has_the_worked_examples_biases(project, opensearch):
    found = audit(project, opensearch({"text": TEXT}), corpus=WORKED_EXAMPLE)
    assert_worked_example(found)
    assert (found["statistics"], found["idf_bias"]) == (SHARED, pytest.approx({"en": 0.69, "zh": 0.69}, abs=0.005))
    assert '"en0" has an IDF of 0.69, and 0.00 among the documents in en alone' in found["output"]


def test_opensearch_fields_are_fair_but_for_the_languages_that_share_one(project, opensearch):
    own = {"document": {"title_{lang}": "{text}", "lang": "{lang}"}}
    own["query"] = {"multi_match": {"query": "{query}", "fields": ["title_*"]}}
    keys = opensearch({"title_en": TEXT, "title_zh": TEXT, "lang": {"type": "keyword"}}, **own)
    found = audit(project, keys, corpus=SKEWED)
    assert (found["statistics"], found["advice"]) == (PER_LANGUAGE, [])
    assert (found["length_bias"], found["idf_bias"]) == ({"en": 1, "zh": 1}, {"en": 0, "zh": 0})
    fields = {"en": {"field": "a"}, "zh": {"field": "a"}, "de": {"field": "b"}}
    corpus = [*WORKED_EXAMPLE, *documents("de", 300, 5)]
    found = audit(project, opensearch({"a": TEXT, "b": TEXT}, languages=fields), corpus=corpus)
    assert found["length_bias"].pop("de") == 1
    assert_worked_example(found)


def test_the_biases_hold_under_overlapping_tokens_and_a_custom_similarity(project, opensearch):
    analysis = {
        "filter": {"starts": {"type": "edge_ngram", "min_gram": 3, "max_gram": 9}},
        "analyzer": {"starts": {"tokenizer": "standard", "filter": ["starts"]}},
    }
    settings = {"analysis": analysis, "similarity": {"own": {"type": "BM25", "k1": 2, "b": 0.4}}}
    corpus = [row | {"text": row["text"].replace(" ", "abc ") + "abc"} for row in SKEWED]
    field = TEXT | {"analyzer": "starts", "search_analyzer": "standard", "similarity": "own"}
    found = audit(project, opensearch({"text": field}, settings), corpus=corpus)
    # A word's starts share its position. Lucene counts them in the average length, and not in a document's own.
    starts = {
        lang: [len(row["text"]) + 1 - 3 * words for row in corpus if row["lang"] == lang] for lang, words in WORDS
    }
    for lang, words in WORDS:
        alone, mixed = (3.2 + 0.8 * words / fmean(among) for among in (starts[lang], starts["en"] + starts["zh"]))
        assert found["length_bias"][lang] == pytest.approx(alone / mixed, abs=0.002)


def test_opensearchs_real_scores_agree(project, opensearch):
    assert_real_scores_agree(project, opensearch({"text": TEXT}), lucene_idf)


@pytest.mark.parametrize(
    ("keys", "idf"),
    [({"backend": "sqlite"}, fts5_idf), ({"backend": "tantivy"}, lucene_idf), (TANTIVY_FIELDS, lucene_idf)],
    ids=["fts5", "tantivy", "tantivy-fields"],
)
def test_the_embedded_engines_real_scores_agree(project, keys, idf):
    assert_real_scores_agree(project, keys, idf)


@pytest.mark.parametrize("keys", [{}, TWO_FIELDS, {"languages": "all"}], ids=["one-field", "two-fields", "all"])
def test_fts5_clamps_the_idf_of_a_word_in_half_of_the_documents(project, keys):
    project.write("app.py", "def fields(text): return {'exact': text, 'folded': text.lower()}")
    found = audit(project, keys, corpus=WORKED_EXAMPLE)
    assert_worked_example(found)
    assert found["idf_bias"] == {"en": 0, "zh": 0}


def test_lengths_are_those_of_the_real_analyzer(project):
    """Trigrams make a text as long as its letters, and the application's code runs first."""
    project.write("app.py", "def twice(text): return text + ' ' + text if text.startswith('zh') else text")
    corpus = [
        {"text": f"{lang}{n:04} " * 50, "lang": lang, "_id": f"{lang}{n}"} for lang in ("en", "zh") for n in range(99)
    ]
    found = audit(project, {"tokenize": "trigram", "prepare_document": "app:twice"}, corpus=corpus)
    expected = {lang: 3.2 / (2.3 + 0.9 * length / 1.5) for lang, length in {"en": 1, "zh": 2}.items()}
    assert found["length_bias"] == pytest.approx(expected, abs=0.005)


def test_the_reference_is_fair(project):
    found = audit(project, {"backend": "reference"}, corpus=SKEWED)
    assert (found["length_bias"], found["idf_bias"]) == ({"en": 1, "zh": 1}, {"en": 0, "zh": 0})


def test_a_sample_keeps_the_proportions_and_repeats_with_its_seed(project):
    corpus = [*SKEWED, *documents("fr", 7, 5), *documents("zh-Hant", 40, 18)]
    found, again, other = (audit(project, {}, "--sample", 60, "--seed", seed, corpus=corpus) for seed in (1, 1, 2))
    assert found["documents"] == {"en": 40, "zh": 20}
    assert found == again
    assert found["common_words"] != other["common_words"]
    assert "A sample of 60 of the 240 documents" in found["output"]
    assert "does not serve were left out: 7 in fr" in found["output"]


def test_a_language_with_too_few_documents_gets_no_figure(project):
    found = audit(project, {}, corpus=[*documents("en", 20, 9), *documents("zh", 2, 9)])
    assert list(found["length_bias"]) == ["en"]
    assert "No bias was measured for zh: under 3 documents" in found["output"]


def test_a_corpus_in_other_languages_is_an_error(project):
    audit(project, {}, corpus=documents("en", 3, 3))
    project.configure(lang="tr")
    run = project.run("audit", "corpus.jsonl")
    assert (run.exit_code, "it has 3 in en" in run.output) == (2, True)
