"""The chooser alone, on made-up engines whose verdicts are a function of the changes."""

import pytest

from conformance.compare.verdicts import CheckKey, CheckVerdict
from conformance.fix.chooser import Chooser
from conformance.fix.selection import FixSelection
from conformance.plugin.fixer import Change, Fix

STATUS = {True: "pass", False: "fail", None: "unsupported"}


def chosen(fixes, **checks):
    """Each check is its language, kind and cause, and whether it passes under a set of `fix:lang` names."""
    runs = []

    def run(changes, _cases=None):
        runs.append(names := {f"{change.fix}:{change.lang}" for change in changes})
        return {
            CheckKey(case, kind, "q", None): CheckVerdict(lang, True, STATUS[passes(names)], cause, "it fails")
            for case, (lang, kind, cause, passes) in checks.items()
        }

    chooser = Chooser(FixSelection().among([fixes]), run(frozenset()), run, str)
    return {f"{change.fix}:{change.lang}" for change in chooser.find()}, chooser, runs


def miss(cause, *needs, lang="tr"):
    return lang, "recall", cause, lambda names: set(needs) <= names


def test_a_round_that_goes_well_is_one_run():
    kept, _, runs = chosen(
        [Fix("marks"), Fix("digits")], a=miss("marks-kept", "marks:tr"), b=miss("digits-not-folded", "digits:tr")
    )
    assert (kept, len(runs)) == ({"marks:tr", "digits:tr"}, 2)


def test_a_change_that_gains_nothing_is_dropped():
    kept, *_ = chosen(
        [Fix("marks"), Fix("digits")], a=miss("marks-kept", "marks:tr"), b=miss("digits-not-folded", "never")
    )
    assert kept == {"marks:tr"}


@pytest.mark.parametrize("then", [False, None], ids=["fails", "undecided"])
def test_a_change_that_breaks_a_check_in_any_language_is_left_out(then):
    kept, chooser, _ = chosen(
        [Fix("marks"), Fix("digits")],
        a=miss("marks-kept", "marks:tr"),
        b=miss("marks-kept", "marks:tr"),
        c=miss("digits-not-folded", "digits:tr"),
        other=("de", "precision", None, lambda names: then if "marks:tr" in names else True),
    )
    assert (kept, chooser.harmful) == ({"digits:tr"}, {Change("marks", "tr"): "other: it fails"})


def test_a_fix_that_harms_one_language_is_kept_for_the_others():
    kept, *_ = chosen(
        [Fix("folding")],
        a=miss("accent-not-folded", "folding:tr"),
        b=miss("accent-not-folded", "folding:sv", lang="sv"),
        c=("sv", "precision", None, lambda names: "folding:sv" not in names),
    )
    assert kept == {"folding:tr"}


def test_folding_is_kept_with_an_exact_field_beside_it():
    kept, *_ = chosen(
        [Fix("exact-field"), Fix("folding", beside="exact-field")],
        a=miss("accent-not-folded", "folding:tr"),
        b=("tr", "ranking", None, lambda names: "folding:tr" not in names or "exact-field:tr" in names),
    )
    assert kept == {"folding:tr", "exact-field:tr"}


def test_fixes_that_only_gain_together_are_found_whatever_the_cause():
    fixes = [*map(Fix, ["marks", "digits", "width", "casing", "folding"])]
    kept, *_ = chosen(fixes, a=miss("unknown", "marks:tr", "casing:tr"))
    assert kept == {"marks:tr", "casing:tr"}


@pytest.mark.parametrize("max_loss", [0.01, 1.0])
def test_an_ungated_query_is_given_up_for_a_user_s_case_only_within_the_limit(max_loss):
    change = Change("marks", "tr")

    def run(changes, _cases=None):
        mine, builtin = ("pass", "fail") if changes else ("fail", "pass")
        return {
            CheckKey("mine", "precision", "q", None): CheckVerdict(
                "tr", True, mine, "marks-kept", "", is_user_case=True
            ),
            CheckKey("builtin", "recall", "q", None): CheckVerdict("tr", False, builtin, None, "it fails"),
        }

    chooser = Chooser(FixSelection().among([[Fix("marks")]]), run(frozenset()), run, str, max_loss=max_loss)
    why = "loses 100% of the cases' queries, which is over --max-loss 1%: builtin: it fails"
    assert (chooser.find(), chooser.rejected) == (({change}, {}) if max_loss == 1 else (set(), {change: why}))
