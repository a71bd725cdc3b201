"""The comparison of checks that `diff` reports and `fix` decides by."""

import pytest

from conformance.compare.cases import CaseComparison
from conformance.compare.harm import case_losses, gate_breaks
from conformance.compare.verdicts import verdicts_of
from conformance.diff.cases import case_changes
from conformance.model.result import Check


def check(status, kind="recall", **fields):
    known = {"target": "t", "case": "a", "trap": "mine", "lang": "tr", "level": "must", "document": "d", "query": "q"}
    return Check(**known | fields, check=kind, status=status)


def parity(*statuses):
    return [check(status, "parity", field=f"f{number}") for number, status in enumerate(statuses)]


def compared(before, after):
    return CaseComparison(verdicts_of(before), verdicts_of(after))


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ([check("pass")], [check("fail")]),
        ([check("pass")], [check("unsupported")]),
        ([check("pass")], []),
        ([check("fail", cause="stemming")], [check("fail", cause="query-rejected")]),
        (parity("fail"), parity("fail", "fail")),
        (parity("pass"), parity("unsupported", "fail")),
    ],
    ids=["fails", "unsupported", "not-run", "miss-becomes-crash", "parity-in-more-fields", "worst-field"],
)
def test_what_diff_calls_broken_stops_a_fix(before, after):
    cases = compared(before, after)
    assert case_changes(cases).broken == [key.case for key in gate_breaks(cases)] == ["a"]


@pytest.mark.parametrize(
    ("before", "after"),
    [(parity("pass"), parity("unsupported")), (parity("pass"), []), ([], parity("fail"))],
    ids=["no-terms", "vanishes", "new-failure"],
)
def test_a_check_with_one_verdict_only_stops_a_fix_and_breaks_no_case(before, after):
    cases = compared(before, after)
    assert ([key.case for key in gate_breaks(cases)], case_changes(cases).broken) == (["a"], [])


def test_a_new_check_that_passes_is_no_break():
    assert not gate_breaks(compared([], parity("pass")))


def test_an_ungated_query_is_lost_too_and_no_gain_offsets_it():
    before = [check("pass", gated=False), check("fail", case="b")]
    cases = compared(before, [check("fail", gated=False), check("pass", case="b")])
    assert (gate_breaks(cases), case_losses(cases)) == ({}, {"cases": 0.5})


def test_an_input_with_few_queries_has_a_share_of_its_own():
    titles = [check("pass", case=str(number), input="title") for number in range(200)]
    before, after = ([*titles, check(status, input="code", is_secondary=True)] for status in ("pass", "fail"))
    assert case_losses(compared(before, after)) == {"cases": 1}
