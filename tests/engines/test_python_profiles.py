"""The `python` profiles: the corpus catches each planted fault, and the sound ones behave as documented."""

import pytest

from conformance.config.case_files import load_cases
from conformance.contract import run
from conformance.plugin.registry import profile_folders
from tests.planted_faults import PLANTED_FAULTS, WITNESSES
from tests.project import ROOT


@pytest.fixture(scope="module")
def cases():
    return {case.id: case for case in load_cases(["builtin"], ROOT)}


def checks_of(profile, cases):
    return run({"backend": "python", "profile": profile}, cases)


def test_every_broken_profile_has_its_fault_listed():
    assert profile_folders("python").keys() == {*PLANTED_FAULTS, "unbroken", "stock", "recommended"}
    assert len(PLANTED_FAULTS) >= 24


@pytest.mark.parametrize("profile", PLANTED_FAULTS)
def test_a_case_that_the_unbroken_chain_passes_catches_the_fault(cases, profile):
    witness = [cases[WITNESSES[profile]]]
    assert {check.status for check in checks_of("unbroken", witness)} == {"pass"}
    checks = checks_of(profile, witness)
    assert "error" not in {check.status for check in checks}
    failed = {check.check for check in checks if check.status == "fail" and check.gated}
    assert failed
    if PLANTED_FAULTS[profile] == "sides-differ":
        assert "parity" in failed
    else:
        assert failed - {"parity"}


def test_the_unbroken_chains_sides_agree_on_every_case(cases):
    checks = checks_of("unbroken", list(cases.values()))
    assert {check.status for check in checks if check.check in {"parity", "self"}} == {"pass"}


@pytest.mark.parametrize(
    "name",
    [
        "turkish-i/tr/capital-dotless",
        "compounds/de/linking-s",
        "cjk/zh-Hans/phrase-in-run",
        "unicode-forms/fr/elided-article",
        "arabic/ar/article",
    ],
)
def test_recommended_finds_what_stock_loses(cases, name):
    lost = {check.check for check in checks_of("stock", [cases[name]]) if check.status != "pass"}
    assert lost == {"recall"}
    assert {check.status for check in checks_of("recommended", [cases[name]])} == {"pass"}
