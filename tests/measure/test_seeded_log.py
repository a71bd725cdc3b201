"""A log whose verdicts are known from how it was made, on real text."""

import json
import re
import sqlite3
from contextlib import closing
from random import Random

import pytest

from conformance.measure.lemmas import dictionary_form
from conformance.measure.word_finder import WordFinder, words_of
from conformance.reference import analyzer, compounds, unspaced

ASCII_TURKISH = str.maketrans("çğıöşü", "cgiosu")
EACH = 40
# What is typed for a word of the text, and why a search for that is lost on an analyzer that only cuts at spaces.
RETYPINGS = {
    "tr": (lambda word: [word.translate(ASCII_TURKISH)] if word.islower() else [], "accent-not-folded"),
    "ru": (lambda word: [dictionary_form(word, "ru")], "stemming"),
    "de": (lambda word: [part for part in compounds.parts(word, "de") if len(part) > 4], "compound-not-split"),
    "zh": (lambda run: [word for word in unspaced.words(run) if word[1:]], "run-not-segmented"),
}


def paragraphs(shared, lang, count):
    lines = (shared / f"data/retrieval/xquad-{lang}/corpus.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line)["text"] for line in lines[:count]]


def seeded_log(texts, lang, random):
    """Each query with its verdict and cause. A plain FTS5 table says which retyped words are found after all."""
    retype, cause = RETYPINGS[lang]
    words = sorted({word for text in texts for word in re.findall(r"\w{4,}", text) if word.isalpha()})
    random.shuffle(words)
    with closing(sqlite3.connect(":memory:")) as plain:
        plain.execute("CREATE VIRTUAL TABLE t USING fts5(text)")
        plain.executemany("INSERT INTO t VALUES (?)", zip(texts))
        retyped = (typed for word in words for typed in retype(word))
        lost = (typed for typed in retyped if not plain.execute("SELECT 1 FROM t(?)", [f'"{typed}"']).fetchone())
        log = {next(lost): ("lost", cause) for _ in range(EACH)}
    log |= dict.fromkeys(words[-EACH:], ("found", None))
    whole = " ".join(texts).lower()
    # Typos: two letters near the start change places.
    typos = [
        word[0] + word[2] + word[1] + word[3:6] if lang == "zh" else word[0] + word[2] + word[1] + word[3:]
        for word in words
    ]
    return log | dict.fromkeys([typo for typo in typos if typo.lower() not in whole][:EACH], ("absent", None))


def test_verdicts_and_causes_of_a_seeded_log(project, shared):
    random, corpus, expected = Random(14), [], {}
    for lang in RETYPINGS:
        texts = paragraphs(shared, lang, 60)
        corpus += [{"text": text, "lang": lang} for text in texts]
        expected |= {(query, lang): known for query, known in seeded_log(texts, lang, random).items()}
    project.configure(lang="all")
    project.write("corpus.jsonl", "\n".join(map(json.dumps, corpus)))
    project.write("log.jsonl", "\n".join(json.dumps({"query": query, "lang": lang}) for query, lang in expected))
    run = project.run_with_result("measure", "corpus.jsonl", "--queries", "log.jsonl")
    given = {(one["query"], one["lang"]): (one["verdict"], one["cause"]) for one in run.result["searches"]}
    wrong = {key: given[key] for key, known in expected.items() if given[key] != known}
    verdicts = sum(given[key][0] == known[0] for key, known in expected.items()) / len(expected)
    causes = [key not in wrong for key, known in expected.items() if known[0] == "lost"]
    print(f"verdicts {verdicts:.1%} of {len(expected)}, causes {sum(causes) / len(causes):.1%}: {wrong}")
    assert verdicts >= 0.95, wrong
    assert sum(causes) / len(causes) >= 0.9, wrong


@pytest.mark.parametrize("lang", ["de", "tr", "ru", "el", "es", "ar", "hi", "th", "zh"])
def test_the_shortcuts_find_what_the_whole_analyzer_does(shared, lang):
    """The words of one paragraph are sought in its neighbours, which are on the same subject."""
    first, *others = paragraphs(shared, lang, 5)
    words = set(words_of(first, lang, is_question=True))
    held, reference = WordFinder(lang, words), analyzer(lang)
    agreed = []
    for text in others:
        indexed, found = set(reference.index_terms(text)), held.terms_in(text)
        matched = [word for word in words if indexed.issuperset(reference.query_terms(word.typed))]
        # The analyzer also matches a word's bigrams where they lie scattered, and such a text does not hold the word.
        agreed += [word.stem in found for word in matched if word.stem[0] != "*" or word.typed in text]
    assert len(agreed) > 20
    assert sum(agreed) / len(agreed) >= 0.98
