"""The examples that reach a library through the `python` backend, against that library's own search."""

import random
import runpy

import bm25s
import pytest
from whoosh.filedb.filestore import RamStorage

from conformance.config.case_files import load_cases
from tests.project import ROOT

SAMPLE_SIZE = 80


def bm25s_finds(sides, document, query):
    """Whether each of the query's terms scores, since bm25s itself is content with any one."""
    options = {"stopwords": "de", "stemmer": sides["STEMMER"], "show_progress": False}
    retriever = bm25s.BM25()
    retriever.index(bm25s.tokenize([document, "zzzz"], **options), show_progress=False)
    terms = bm25s.tokenize(query, return_ids=False, **options)[0]
    results = (retriever.retrieve([[term]], k=1, show_progress=False) for term in terms)
    return bool(terms) and all(found.documents[0, 0] == 0 and found.scores[0, 0] > 0 for found in results)


def whoosh_finds(sides, document, query):
    index = RamStorage().create_index(sides["SCHEMA"])
    with index.writer() as writer:
        writer.add_document(body=document)
    with index.searcher() as searcher:
        return not searcher.search(sides["PARSER"].parse(query)).is_empty()


@pytest.mark.parametrize(("library", "finds"), [("bm25s", bm25s_finds), ("whoosh", whoosh_finds)])
def test_verdicts_equal_the_librarys_own_search(project, library, finds):
    folder = ROOT / "examples" / library
    run = project.check("--config", folder / "conformance.yaml")
    assert run.exit_code == 1, run.output
    assert set(run.statuses(check="parity")) == {"pass"}

    plain = {case.id for case in load_cases(["builtin"], ROOT) if case.mode == "all"}
    pairs = [check for check in run.checks(check="recall") + run.checks(check="precision") if check["case"] in plain]
    sample = random.Random(1).sample(pairs, SAMPLE_SIZE)
    sides = runpy.run_path(str(folder / f"{library}_sides.py"))
    hits = {(c["document"], c["query"]): (c["status"] == "pass") == (c["check"] == "recall") for c in sample}
    assert hits == {pair: finds(sides, *pair) for pair in hits}
    assert set(hits.values()) == {True, False}
