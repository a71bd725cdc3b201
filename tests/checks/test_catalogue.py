"""The catalogue of causes: its examples hold, and every table that names a cause or a fix names a real one."""

import ast
import re
from importlib import import_module

import pytest
from msgspec import UNSET
from msgspec.structs import replace

from conformance import Fix
from conformance.checks.causes import catalogue
from conformance.checks.causes.catalogue import CAUSES, FAMILIES
from conformance.checks.causes.cause import Cause
from conformance.checks.causes.engine import UNKNOWN
from conformance.checks.diagnosis.folds import FOLDS
from conformance.embedded import ANALYZER_REMEDIES, PREPARATION_REMEDIES
from conformance.engines.postgres.remedies import MATCH_REMEDIES
from conformance.fix.selection import FixSelection
from conformance.model.cases import Derivation
from conformance.model.verdict_causes import BREAKDOWNS
from conformance.plugin.fix_catalogue import FIXES
from conformance.plugin.registry import backend_type, installed_backends
from scripts.causes import PAGE, generated_page
from tests.checks.test_causes import diagnose, failure
from tests.project import ROOT

FAMILY_FILES = sorted((ROOT / "conformance/checks/causes").glob("[a-z]*.py"))
EXAMPLES = [(cause.name, example) for cause in CAUSES.values() if cause.reads_terms for example in cause.examples]


@pytest.mark.parametrize(("cause", "example"), EXAMPLES)
def test_an_example_has_its_cause(cause, example):
    stored = (example.rival or example.document).lower() if example.stored is None else example.stored
    asked = example.query.lower() if example.asked is None else example.asked
    check = failure(example.lang, example.document, example.query, stored, asked, example.check)
    if example.rival:
        check = replace(check, rival=example.rival, rival_terms=check.index_terms, circumstance=example.circumstance)
    derived_from = Derivation(example.rule) if example.rule else UNSET
    assert diagnose(replace(check, mode=example.mode, locale=example.locale, derived_from=derived_from)) == cause


def test_only_the_causes_that_no_pair_of_texts_can_show_lack_an_example():
    assert [cause.name for cause in CAUSES.values() if not cause.examples] == [
        "literal-word",
        *("locale-analyzer", "highlight-analysis", "highlight-shifted", "highlight-cut", "highlight-missing"),
        *("matches-everything", "query-rejected"),
        *("document-rejected", "definition-refused", "ability-lost", "drift", "unknown"),
    ]


def test_the_manual_is_current_and_has_every_cause():
    page = PAGE.read_text(encoding="utf-8")
    assert page == generated_page(), "run `python -m scripts.causes`"
    assert re.findall(r"^### `(.+)`", page, re.MULTILINE) == list(CAUSES)


def test_each_cause_is_listed_by_its_family_once():
    written = sum(
        len(re.findall(r"^\w+(?:: Cause)? = Cause\(", file.read_text("utf-8"), re.MULTILINE)) for file in FAMILY_FILES
    )
    assert written == len(CAUSES) == sum(len(family.causes) for family in FAMILIES)


def test_every_cause_has_a_detection_of_its_own_or_is_set_by_a_verdict():
    experiments = "".join(path.read_text("utf-8") for path in (ROOT / "conformance/checks/experiments").glob("*.py"))
    by_experiment = {name.lower().replace("_", "-") for name in re.findall(r"\.([A-Z_]+)\b", experiments)}
    undetected = {cause.name for cause in CAUSES.values() if not cause.reads_terms} - by_experiment
    assert undetected == {*BREAKDOWNS, "ability-lost", "drift", "unknown"}


@pytest.mark.parametrize("path", sorted((ROOT / "conformance/checks/diagnosis").glob("*.py")), ids=lambda p: p.stem)
def test_the_diagnosis_names_no_cause_but_unknown(path):
    families = [import_module(f"conformance.checks.causes.{file.stem}") for file in FAMILY_FILES]
    constants = {name for family in families for name, value in vars(family).items() if isinstance(value, Cause)}
    constants.remove("UNKNOWN")
    assert len(constants) == len(CAUSES) - 1
    source = path.read_text("utf-8")
    assert constants.isdisjoint(re.findall(r"\w+", source))
    strings = {node.value for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant)}
    assert strings & CAUSES.keys() <= {UNKNOWN.name, "drift"}  # `drift` is a kind of check too.


def test_no_two_folds_have_one_rank():
    assert len(FOLDS) == sum(len(cause.folds) for cause in CAUSES.values())


@pytest.mark.parametrize("test", ["rule", "in_texts", "inside", "related", "unmatched", "last_resort"])
def test_one_entry_adds_a_cause_with_its_fixes(test, monkeypatch):
    query = "berry" if test == "inside" else "fruit"
    missed = failure("en", "strawberry", query, "strawberry", query)
    assert diagnose(missed) == ("part-of-word" if test == "inside" else "unknown")
    added = Cause(name="new", meaning="Meaning.", remedy="Remedy.", fixes=["compounds"], **{test: lambda *_: True})
    monkeypatch.setitem(CAUSES, "new", added)
    assert diagnose(missed) == "new"
    assert catalogue.causes_treated_by("compounds") == ["compound-not-split", "new"]


@pytest.mark.parametrize(
    "remedies",
    [
        *(pytest.param(backend_type(name).remedies, id=name) for name in installed_backends()),
        pytest.param(MATCH_REMEDIES, id="match_sql"),
        pytest.param(PREPARATION_REMEDIES | ANALYZER_REMEDIES, id="embedded"),
    ],
)
def test_remedies_are_for_causes_that_exist(remedies):
    assert remedies.keys() <= CAUSES.keys()


def test_the_causes_list_every_fix_of_the_catalogue_and_no_other():
    assert {fix for cause in CAUSES.values() for fix in cause.fixes} == FIXES.keys()


def test_a_fix_treats_the_causes_that_list_it_unless_it_names_its_own():
    porter = Fix("porter", summary="stem English words", causes=["stemming"])
    fixes = FixSelection().among([[Fix("compounds"), porter, *Fix.edits({"no-folding": None, "symbols": ["en"]})]])
    assert [(fix.name, list(fix.causes), fix.is_edit) for fix in fixes] == [
        ("compounds", ["compound-not-split"], False),
        ("porter", ["stemming"], False),
        ("symbols", ["symbol-dropped", "no-terms"], True),
        ("no-folding", ["over-folded"], True),
    ]


def test_a_causes_name_is_spelt_in_one_file_and_in_remedy_tables():
    """Some causes are named by an everyday word, or as a fix is. Those cannot be told from other strings."""
    names = {name for name in CAUSES if "-" in name} - FIXES.keys()
    files = {name: [] for name in names}
    for path in (ROOT / "conformance").rglob("*.py"):
        if path.name != "remedies.py" or "checks" in path.parts:
            nodes = ast.walk(ast.parse(path.read_text("utf-8")))
            for name in names & {node.value for node in nodes if isinstance(node, ast.Constant)}:
                files[name].append(path.name)
    assert {name: spelt for name, spelt in files.items() if len(spelt) != 1} == {}
