"""What `fix` calls harmless, `diff` between the user's setup and the written one calls harmless too."""

import json

import pytest

from tests.fix.fixing import fixed

# `porter` joins these two words, and only a setup without it parts them.
FALSE_HIT = {"document": "the university", "no_match": ["universe"]}
HUNDRED_TO_FIVE = ["the universe"] * 5 + ["the university"] * 95
WITHOUT_STEMMER = {"targets": {"t": {"backend": "sqlite", "languages": ["en"]}}}


def corpus(project, texts, *searches):
    project.write("docs.jsonl", "".join(json.dumps({"_id": str(n), "text": t}) + "\n" for n, t in enumerate(texts)))
    project.write("log.jsonl", "".join(json.dumps(search) + "\n" for search in searches))
    return ["docs.jsonl", "--lang", "en", *(["--queries", "log.jsonl"] if searches else [])]


def diff_to(project, config, *arguments, max_loss="1%"):
    return project.run_with_result("diff", "conformance.yaml", "--config", config, "--max-loss", max_loss, *arguments)


def test_a_search_that_falls_from_100_hits_to_5_is_lost_for_both(project):
    project.configure([FALSE_HIT], "en", tokenize="porter unicode61")
    data = corpus(project, HUNDRED_TO_FIVE, {"query": "universe"})
    project.write("after.yaml", WITHOUT_STEMMER | {"cases": ["cases.yaml"]})
    compared = diff_to(project, "after.yaml", *data)
    assert (compared.exit_code, compared.result["diff"][0]["lost"]) == (1, {"searches": 1})
    said = " ".join(project.run("fix", "--out", "out", *data).output.split())
    assert 'loses 100% of the searches, which is over --max-loss 1%: "universe" goes from 100 to 5 hits' in said
    assert not (project.folder / "out").exists()


@pytest.mark.parametrize(
    ("search", "max_loss"),
    [({"query": "universe", "clicked": "0"}, "1%"), ({"query": "universe"}, "100%")],
    ids=["clicks-vouch", "limit-raised"],
)
def test_a_fix_may_still_remove_false_hits(project, search, max_loss):
    project.configure([FALSE_HIT], "en", tokenize="porter unicode61")
    data = corpus(project, HUNDRED_TO_FIVE, search)
    assert fixed(project, *data, "--max-loss", max_loss).statuses(check="precision") == ["pass"]
    compared = diff_to(project, "out/conformance.yaml", *data, max_loss=max_loss)
    [change] = compared.result["diff"][0]["queries"]
    assert (compared.exit_code, change["before"], change["after"]) == (0, 100, 5)


@pytest.mark.parametrize("tokenize", ["ascii", "porter unicode61", "trigram"])
def test_diff_passes_what_fix_wrote_and_finds_only_the_breaks_that_it_owned_up_to(project, tokenize):
    project.configure(lang="en", tokenize=tokenize)
    texts = ["Cafés and the ISO9001 audit", "running gardens", "an e-mail in the café", "the gardener runs"]
    data = corpus(project, texts * 10)
    done = fixed(project, *data)
    compared = diff_to(project, "out/conformance.yaml", *data)
    assert compared.exit_code == 0, compared.output
    cases = compared.result["diff"][0]["cases"]
    gated = {check["case"] for check in done.checks(status="fail", gated=True)}
    assert cases["fixed"]
    assert not gated.intersection(cases["broken"])
    assert bool(cases["broken"]) == ("Given up for the gain" in done.output)
