"""The model of a chain, with no server."""

import ast
from xml.etree.ElementTree import tostring

import pytest

from conformance.engines.lucene.chain import Audience, Chain, Step, token_filter, tokenizer
from conformance.engines.lucene.edits import edited
from conformance.engines.lucene.filter_groups import FilterGroup
from conformance.engines.lucene.kinds import KINDS
from conformance.engines.lucene.pruning import for_languages, for_scripts
from conformance.engines.solr.chain_writer import ChainWriter, can_write
from conformance.engines.solr.chains import ChainReader
from conformance.engines.solr.schema import Schema
from tests.project import ROOT


@pytest.mark.parametrize(
    ("folder", "others"), [("solr", ["opensearch"]), ("opensearch", ["solr"]), ("lucene", ["opensearch", "solr"])]
)
def test_the_engines_share_only_the_model(folder, others):
    trees = [ast.parse(path.read_bytes()) for path in (ROOT / "conformance/engines" / folder).glob("*.py")]
    imported = {node.module for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)}
    assert "conformance.engines.lucene.chain" in imported
    assert [name for name in imported if name.startswith(tuple(f"conformance.engines.{o}" for o in others))] == []


def test_pruning_reads_whom_a_step_is_for_and_not_its_name():
    for_all = token_filter("trim", "greek_hebrew_thai")
    for_greek = Step("filter", "reverse", name="plain", audience=Audience("GREEK", ("el",)))
    groups = [FilterGroup("fix", filters=[for_all, for_greek])]
    assert for_languages(groups, ["de"])[0].filters == for_scripts(groups, frozenset({"LATIN"}))[0].filters == [for_all]
    assert for_languages(groups, ["el"])[0].filters == for_scripts(groups, frozenset({"GREEK"}))[0].filters != [for_all]


@pytest.mark.parametrize("by_class", [False, True])
def test_each_kind_that_solr_has_is_read_back_with_its_effects(by_class):
    for kind in (kind for kind in KINDS if kind.solr):
        step = Step(kind.role, kind.type, {"language": kind.language} if kind.language else {})
        chain = Chain(
            [step] if kind.role == "char_filter" else [],
            step if kind.role == "tokenizer" else tokenizer("standard"),
            [step] if kind.role == "filter" else [],
        )
        field_type = tostring(ChainWriter(by_class=by_class).field_type("t", {"index": chain, "query": chain}))
        schema = Schema(b'<schema><field name="f" type="t"/>%s</schema>' % field_type, None, lambda _: None)
        read = ChainReader(schema).sides(schema.field("f"))["index"]
        assert [(s.kind.solr, s.kind.effects) for s in read] == [(s.kind.solr, s.kind.effects) for s in chain]


def test_an_edit_that_needs_a_step_which_the_engine_lacks_is_not_made():
    chain = Chain([], tokenizer("standard"), [token_filter("pattern_replace", pattern="s$", replacement="")])
    sides = {"index": chain, "query": chain}
    assert [step.type for step in edited(sides, ["unstemmed-too"], "en")["index"].filters] == ["multiplexer"]
    assert edited(sides, ["unstemmed-too"], "en", can_write) == sides
