"""Each example's verdicts against its own search, called directly. `tox -e retrievers` has the large libraries."""

import os
import random
import runpy
from contextlib import AbstractContextManager, nullcontext

import pytest

from conformance.config.case_files import load_cases
from conformance.config.configuration import Config
from conformance.contract import case
from conformance.run.session import Session
from tests.project import ROOT

UNRELATED = [f"zzfill{number}" for number in range(12)]
large = pytest.mark.skipif(not os.environ.get("CONFORMANCE_RETRIEVERS"), reason="run `tox -e retrievers`")


def finds(build, document, query):
    """Whether the query, unlike nonsense, puts the document first from the middle of a new index."""
    built = build([*UNRELATED[:5], document, *UNRELATED[5:]])
    with built if isinstance(built, AbstractContextManager) else nullcontext(built) as search:
        first, idle = ([hit[0] if isinstance(hit, tuple) else hit for hit in search(q)][:1] for q in (query, "bdgm"))
    assert idle != [5]
    return first == [5]


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["rank_bm25", *(pytest.param(n, marks=large) for n in ("langchain", "haystack", "lancedb"))]
)
def test_200_one_word_verdicts_equal_a_direct_call(name, project):
    folder = ROOT / "examples" / name
    (target,) = Config(folder / "conformance.yaml").targets([])
    assert_200_verdicts_equal_a_direct_call(target, runpy.run_path(str(next(folder.glob("*_search.py"))))["build"])


def assert_200_verdicts_equal_a_direct_call(target, build):
    drawn = seeded_pairs()
    assert_verdicts(target, drawn, [finds(build, document, query) for document, query, _ in drawn])


def seeded_pairs():
    pairs = {
        (one.document, query, one.lang)
        for one in load_cases(["builtin"], ROOT)
        if one.lang in {"de", "fr", "tr"} and len(one.document) < 200
        for query in (*one.match, *one.no_match, *one.document.split()[:1])
        if len(query.split()) == 1
    }
    return random.Random(16).sample(sorted(pairs), 200)


def assert_verdicts(target, drawn, found):
    cases = [case(document, f"c{n}", lang, match=[query]) for n, (document, query, lang) in enumerate(drawn)]
    with Session(target).running() as session:
        checks = [check for check in session.check(cases, diagnose=False) if check.check == "recall"]
    wanted = [
        (document, query, "pass" if hit else "fail") for (document, query, _), hit in zip(drawn, found, strict=True)
    ]
    assert [(check.document, check.query, check.status) for check in checks] == wanted
    assert {check.status for check in checks} == {"pass", "fail"}
