"""The `reference` backend through the real runner."""

from statistics import mean

import pytest

from benchmarks.labelled_sets import (
    INFLECTED,
    LEAST_HITS,
    LEAST_MEAN_HITS,
    MOST_FALSE_HITS,
    MOST_MEAN_FALSE_HITS,
    measure,
    run_target,
    write_sets,
)

SAMPLED_CASES = 250


@pytest.mark.parametrize("edition", ["builtin", "builtin@1"])
def test_passes_every_must_case_and_all_parity_and_self_checks(edition, tmp_path):
    checks = [check for check in run_target(edition, tmp_path) if check.gated]
    assert {check.check for check in checks} == {"parity", "self", "recall", "precision", "ranking"}
    assert [(check.case, check.check, check.query) for check in checks if check.status != "pass"] == []


def test_passes_nine_in_ten_checks_of_reported_faults(shared, tmp_path):
    checks = run_target(shared / "inputs/reported.yaml", tmp_path)
    statuses = [check.status for check in checks if check.check in ("recall", "precision", "ranking")]
    assert statuses.count("pass") / len(statuses) >= 0.9


@pytest.fixture(scope="module")
def labelled(shared, tmp_path_factory):
    folder = tmp_path_factory.mktemp("labelled")
    write_sets(shared, folder)
    return folder


@pytest.mark.parametrize("name", LEAST_HITS)
def test_finds_the_labelled_words(name, labelled):
    assert measure(name, labelled, SAMPLED_CASES).rate >= LEAST_HITS[name]


@pytest.mark.parametrize("name", MOST_FALSE_HITS)
def test_has_few_false_hits(name, labelled):
    assert measure(name, labelled, SAMPLED_CASES).rate <= MOST_FALSE_HITS[name]


def mean_rate(name, labelled, most_cases=SAMPLED_CASES // 2):
    return mean(measure(f"{lang}-{name}", labelled, most_cases).rate for lang in INFLECTED)


@pytest.mark.parametrize("name", LEAST_MEAN_HITS)
def test_the_dictionary_form_and_the_inflected_one_find_each_other(name, labelled):
    assert mean_rate(name, labelled) >= LEAST_MEAN_HITS[name]


@pytest.mark.parametrize("name", MOST_MEAN_FALSE_HITS)
def test_a_word_seldom_finds_its_neighbour_in_the_dictionary(name, labelled):
    # A sample has too few false hits to tell 2% from 3%.
    assert mean_rate(name, labelled, most_cases=None) <= MOST_MEAN_FALSE_HITS[name]
