import re
import sys
from functools import cache
from itertools import islice
from random import Random

import pytest

from conformance.config.case_files import load_cases
from conformance.config.targets import Target
from conformance.fuzz.language_groups import language_groups
from conformance.fuzz.properties import Prober
from conformance.fuzz.random_texts import example_texts, fuzz
from conformance.fuzz.systematic import systematic_texts
from conformance.run.session import Session
from tests.fuzz import one_sided_faults as faults
from tests.fuzz.one_sided_faults import SHRUNK, keys

SEEDS = range(5)
OUT = "conformance.fuzz.yaml"
FEW = ("--seed", 1, "--examples", 120)


def written(project, name=OUT):
    return load_cases([name], project.folder)


def failures(run):
    return sorted((c["target"], c["case"], c["check"], c["cause"]) for c in run.checks(status="fail"))


@cache
def default_texts(seed):
    return systematic_texts(Random(seed))


@pytest.mark.parametrize(
    ("seed", "fault"), list(enumerate(["rare_latin", "digraph", "inner_symbol", "final_letter", "rare_ideograph"]))
)
def test_a_planted_fault_is_found_shrunk_and_replayed(project, seed, fault):
    project.configure(**keys(fault), languages=["tr", "de"])
    run = project.run_with_result("fuzz", "--seed", seed)
    assert run.exit_code == 1
    assert [(case.lang, case.document) for case in written(project)] == [("tr", SHRUNK[fault])]
    replayed = project.check("--cases", OUT)
    assert (replayed.exit_code, failures(replayed)) == (1, failures(run))


@pytest.mark.parametrize("fault", SHRUNK)
def test_every_seed_meets_every_fault(fault):
    """To save time, the engine gets only the first of the default texts that the fault changes."""
    with Session(Target.of("t", {**keys(fault), "languages": "he"})).running() as session:
        for seed in SEEDS:
            changed = (t for t in default_texts(seed) if set(getattr(faults, fault)(t)) != set(faults.words(t)))
            found = fuzz(Prober(session), ["he"], list(islice(changed, 2)), lambda _: None)
            assert [failure.document for failure in found] == [SHRUNK[fault]], seed


def test_no_built_in_case_holds_the_planted_faults(project):
    texts = [text for case in load_cases(["builtin"], project.folder) for text in case.texts]
    for fault in (name for name, text in SHRUNK.items() if len(text) <= 3):
        assert all(getattr(faults, fault)(text) == faults.words(text) for text in texts), fault


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_is_found_on_the_reference(project, seed):
    project.configure(backend="reference", languages=["tr", "de", "ar", "he", "ja", "fr", "ko", "fa", "el"])
    run = project.run("fuzz", "--seed", seed, "--examples", 300)
    assert run.exit_code == 0, run.output
    assert [path.name for path in project.folder.iterdir()] == ["conformance.yaml"]


def test_the_printed_seed_repeats_the_run(project):
    project.configure(**keys("lower_only"))
    first = project.run("fuzz", "--examples", 60)
    seed = first.output.split()[3]
    assert project.run("fuzz", "--examples", 60, "--seed", seed).output == first.output
    assert example_texts(40, 1, ["word"]) == example_texts(40, 1, ["word"]) != example_texts(40, 2, ["word"])


def test_equivalent_spellings_must_find_each_other(project):
    project.configure(**keys("lower_only", "lower_only"))
    run = project.run_with_result("fuzz", *FEW, "--out", "found/cases.yaml")
    (case,) = written(project, "found/cases.yaml")
    assert {case.document, *case.match} == {"é", "e\u0301"}
    assert [advice["cause"] for advice in run.result["causes"]] == [
        check["cause"] for check in run.checks(status="fail")
    ]


def test_text_without_terms_is_no_finding(project):
    project.configure(**keys("nothing_but_ascii", "nothing_but_ascii"))
    assert project.run("fuzz", *FEW).exit_code == 0


@pytest.mark.parametrize(("query", "documents"), [("nothing_but_ascii", []), ("shouting", ["korvat c"])])
def test_where_terms_are_hidden_only_a_real_miss_is_a_finding(project, query, documents):
    project.configure(**keys(query, "nothing_but_ascii") | {"backend": f"{faults.HERE}:Blind"})
    run = project.run_with_result("fuzz", *FEW)
    assert (run.exit_code, [check["document"] for check in run.checks(status="fail")]) == (len(documents), documents)


def test_each_language_has_its_own_keys_and_parity_and_every_target_replays(project):
    declared = {"index_analyzer": f"{faults.HERE}:words", "parity": "off", "reason": "trusted"}
    lopsided = {"query_analyzer": f"{faults.HERE}:nothing_but_ascii"}
    languages = {"tr": {}, "de": lopsided, "fr": lopsided, "he": lopsided | declared}
    targets = {"t": {**keys(), "languages": languages}, "u": {**keys(), "languages": ["ja"]}}
    project.write("conformance.yaml", {"targets": targets | {"v": {**keys(), "languages": ["de", "ko"]}}})
    run = project.run_with_result("fuzz", *FEW)
    assert run.exit_code == 1, run.output
    assert [case.id.rpartition("-")[0] for case in written(project)] == ["fuzz/de/parity", "fuzz/he/self"]
    replayed = project.check("--cases", OUT)
    assert (replayed.exit_code, failures(replayed)) == (1, failures(run))
    assert project.check("--cases", OUT, "--target", "v").exit_code == 2


def test_languages_that_the_engine_is_told_are_searched_apart():
    def groups(**target):
        return language_groups(Session(Target.of("t", target)), ["de", "en", "tr"])

    assert groups(backend="sqlite", languages={"tr": {"tokenize": "ascii"}, "all": None}) == [["tr"], ["en", "de"]]
    assert groups(backend="command", command="adapter", languages=["tr", "de"]) == [["tr"], ["de"]]
    server = {"backend": "opensearch", "url": "http://127.0.0.1:9", "index": "shop", "languages": ["tr", "de"]}
    assert groups(**server, field="title") == [["tr", "de"]]
    assert groups(**server, field="title", document={"title": "{text}", "lang": "{lang}"}) == [["tr"], ["de"]]


def test_an_exception_is_shrunk_and_exits_2(project):
    project.configure(**keys("raising"))
    run = project.run("fuzz", *FEW)
    assert run.exit_code == 2
    assert re.search(r"UnicodeError at \S+: cannot handle c\n", run.output)
    assert [case.document for case in written(project)] == ["c"]


def test_errors_are_grouped_by_their_source_whatever_their_message(project):
    project.configure(**keys("raising_in_two_places"))
    run = project.run_with_result("fuzz", *FEW)
    assert run.exit_code == 2
    assert sorted(case.document for case in written(project)) == ["7", "c"]
    assert len({check["error_source"] for check in run.checks(status="error")}) == 2


def test_a_target_can_ignore_a_kind_of_finding(project):
    project.configure(**keys("lower_only", "lower_only"), ignore={"fuzz/*/equivalence-*": "all input is NFC"})
    run = project.run("fuzz", *FEW)
    assert (run.exit_code, "all input is NFC" in run.output) == (0, True)


def test_a_users_case_file_is_not_replaced(project):
    project.configure([{"document": "ev"}], **keys("lower_only"))
    before = (project.folder / "cases.yaml").read_bytes()
    run = project.run("fuzz", *FEW, "--out", "cases.yaml")
    assert (run.exit_code, "not replaced" in run.output) == (2, True)
    assert (project.folder / "cases.yaml").read_bytes() == before


def test_findings_are_shown_even_if_they_cannot_be_written(project):
    project.configure(**keys("shouting", "nothing_but_ascii"))
    run = project.run("fuzz", *FEW, "--out", "conformance.yaml/found.yaml")
    assert run.exit_code == 2
    assert 'analyse "c" differently' in run.output
    assert "cannot write the file" in run.output


@pytest.mark.parametrize("server", ["opensearch-3", "postgres-18"])
def test_on_a_server(project, engine, server):
    project.write("app.py", "def clean(text): return text.replace('z', 's')")
    if server == "postgres-18":
        target = {"backend": "postgres", "dsn": engine(server), "config": "simple"}
    else:
        target = {"backend": "opensearch", "url": engine(server), "analyzer": "standard"}
    project.configure(**target, prepare_query="app:clean")
    run = project.run_with_result("fuzz", "--seed", 1, "--examples", 60)
    assert run.exit_code == 1
    assert "z" in [case.document for case in written(project)]
    replayed = project.check("--cases", OUT)
    assert (replayed.exit_code, failures(replayed)) == (1, failures(run))


ADAPTER = """
import json, sys

def outcome(text, **answer):
    for step, fails in {"tokenizer": "c" in text, "encoder": not text.isascii()}.items():
        if fails:
            source = {"source": step} if sys.argv[1] == "named" else {}
            return {"refusal": "error", "reason": f"{ascii(text)}: cannot be read", **source}
    return answer

def observed(trial):
    texts = [document["text"] for document in trial["documents"]]
    queries = [query["text"] for query in trial["queries"]]
    return {
        "documents": [outcome(text) for text in texts],
        "queries": [outcome(q, scores={n: 1 for n, text in enumerate(texts) if q in text}) for q in queries],
    }

sys.stdin.readline()
print(json.dumps({"protocol": 1, "version": "1", "query_terms_from": "none"}), flush=True)
for line in sys.stdin:
    batch = json.loads(line)
    print(json.dumps({"id": batch["id"], "observations": list(map(observed, batch["trials"]))}), flush=True)
"""


@pytest.mark.parametrize(("sources", "findings"), [("named", 2), ("unnamed", 1)])
def test_an_adapters_errors_are_grouped_by_source_though_their_reasons_quote_the_text(project, sources, findings):
    (project.folder / "adapter.py").write_text(ADAPTER, encoding="utf-8")
    project.configure(backend="command", command=[sys.executable, "adapter.py", sources])
    run = project.run("fuzz", *FEW)
    assert run.exit_code == 2
    assert sum("/error-" in case.id for case in written(project)) == findings, run.output
