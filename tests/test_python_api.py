"""docs/python-api.md lists every public name under its module."""

import ast
import inspect
import re
from importlib import import_module

import pytest

import conformance
from tests.project import ROOT

PAGE = (ROOT / "docs/python-api.md").read_text(encoding="utf-8")


def public_names(module):
    """Its `__all__`, or else what it defines without a leading underscore."""
    if hasattr(module, "__all__"):
        return set(module.__all__)
    imports = ast.Import | ast.ImportFrom
    nodes = ast.parse(inspect.getsource(module)).body
    imported = {alias.asname or alias.name for node in nodes if isinstance(node, imports) for alias in node.names}
    return {name for name in vars(module) if name[0].isalpha()} - imported


@pytest.mark.parametrize(
    "module",
    [
        "conformance",
        "conformance.languages",
        "conformance.embedded",
        "conformance.reference",
        "conformance.multilingual",
        "conformance.contract",
    ],
)
def test_the_page_lists_exactly_the_public_names(module):
    section = PAGE.split(f"## `{module}`\n")[1].split("\n## ")[0]
    # A name before a colon labels a group.
    listed = set(re.findall(r"`(\w+)`(?!:)", section))
    assert listed == public_names(import_module(module))


def test_each_name_is_at_run_time_what_type_checkers_are_told():
    nodes = ast.walk(ast.parse(inspect.getsource(conformance)))
    imports = [node for node in nodes if isinstance(node, ast.ImportFrom)]
    told = {alias.name: node.module for node in imports for alias in node.names if alias.name in conformance.__all__}
    assert told.keys() == {*conformance.__all__} - {"check", "__version__"}
    assert [name for name in told if getattr(conformance, name) is not getattr(import_module(told[name]), name)] == []
