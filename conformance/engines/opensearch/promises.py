"""What the searched fields' analyzers and normalizers promise, read from the definition."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from conformance.engines.lucene.chain import Chain
from conformance.engines.lucene.listed_words import listed_words
from conformance.engines.lucene.rules import promised_rules, without_dead_mappings
from conformance.engines.opensearch.chains import ChainReader
from conformance.engines.opensearch.layout import Place
from conformance.engines.opensearch.queries import text_clauses
from conformance.engines.opensearch.rule_probes import ClusterProbes
from conformance.engines.opensearch.workspace import Workspace
from conformance.model.definition_rules import DefinitionRule, ValueLimit, WholeDefinition


class _Analysis(NamedTuple):
    """The names of a field's two analyzers, or twice that of a keyword field's normalizer."""

    is_keyword: bool
    at_index: str
    at_query: str


class FieldRules:
    """Reads the rules of one scratch index's fields. Fields that are analysed alike are read once."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        definition = workspace.layout.definition
        self._reader = ChainReader(definition.analysis, definition.word_files)
        self._promised = cache(self._read_promises)
        self._finding = cache(lambda place: list(_finding_fields(place)))
        self._of_input = cache(self._read_input)

    def of_plain_text(self, place: Place) -> Iterator[DefinitionRule]:
        """Yields the rules of the fields in which a plain text can be found."""
        finding = [(path, named) for path, named in self._finding(place) if path in place.reached]
        for path, named in finding:
            yield from self._promised(self._analysis(place, path, named), _has_positions(place, place.searched))
        yield from _value_limit(place, [path for path, _ in finding], place.searched)

    def of_input(self, place: Place, name: str | None, whole: WholeDefinition | None) -> tuple[DefinitionRule, ...]:
        """Gives an input's rules and all its lists, those of fields that only boost too."""
        layout, reached = place.layout, place.reached
        path = name and place.path_of(name)
        if path and not (layout.has_pipeline and path in place.holding_text):
            reached = layout.reached(place.searched, [path])
        finding = [(path, named) for path, named in self._finding(place) if path in reached]
        return self._of_input(
            frozenset(self._analysis(place, path, named) for path, named in finding),
            frozenset(self._analysis(place, path, None) for path in reached),
            _has_positions(place, place.searched),
            (*_value_limit(place, [path for path, _ in finding], reached), *([whole] if whole else ())),
        )

    def _read_input(
        self,
        finding: frozenset[_Analysis],
        reached: frozenset[_Analysis],
        has_positions: bool,
        others: tuple[DefinitionRule, ...],
    ) -> tuple[DefinitionRule, ...]:
        promised = (
            rule
            for analysis in sorted(finding)
            for rule in without_dead_mappings(self._promised(analysis, has_positions), self._chains(analysis)[0])
        )
        fields = map(self._chains, sorted(finding | reached))
        listed = (found for chains in fields for found in listed_words(*chains, self._reader.lists_of))
        return *promised, *listed, *others

    def _read_promises(self, analysis: _Analysis, has_positions: bool) -> list[DefinitionRule]:
        probes = ClusterProbes(self._workspace.index)
        return promised_rules(*self._chains(analysis), has_positions=has_positions, probes=probes)

    def _chains(self, analysis: _Analysis) -> tuple[Chain, Chain]:
        if analysis.is_keyword:
            return (chain := self._reader.normalizer(analysis.at_index or None)), chain
        return self._reader.analyzer(analysis.at_index), self._reader.analyzer(analysis.at_query)

    def _analysis(self, place: Place, path: str, named: str | None) -> _Analysis:
        mapping = place.layout.fields.find(path) or {}
        if mapping.get("type") == "keyword":
            return _Analysis(True, name := str(mapping.get("normalizer") or ""), name)
        in_effect = self._workspace.analyzers.get(path, {})
        name = str(in_effect.get("analyzer") or mapping.get("analyzer", "default"))
        return _Analysis(False, name, str(named or in_effect.get("search_analyzer", name)))


def _has_positions(place: Place, paths: Sequence[str]) -> bool:
    mappings = [place.layout.fields.find(path) or {} for path in paths]
    texts = [mapping for mapping in mappings if mapping["type"] == "text"]
    return not any(mapping.get("index_options") in {"docs", "freqs"} for mapping in texts)


def _value_limit(place: Place, finding: Sequence[str], searched: Sequence[str]) -> Iterator[ValueLimit]:
    """Beside a text field, a long value is found by its words."""
    fields = place.layout.fields
    if finding and all((fields.find(path) or {})["type"] == "keyword" for path in searched):
        default = place.layout.definition.settings.get("mapping", {}).get("ignore_above")
        written = [str((fields.find(path) or {}).get("ignore_above", default)).strip() for path in finding]
        limits = [int(limit) if limit.isdecimal() else 0 for limit in written]
        if all(limits):
            yield ValueLimit(max(limits))


def _finding_fields(place: Place) -> Iterator[tuple[str, str | None]]:
    """Each field that can find a document, with the analyzer that its clause names. One that only boosts cannot."""
    layout = place.layout
    clauses = list(text_clauses(_without_boosts(place.requests["all"].template["query"])))
    for clause in clauses:
        named = clause.body.get("analyzer") if isinstance(clause.body, dict) else None
        if place.suggests:  # It matches whole inputs from their start, so the rules for words promise nothing.
            return
        if clause.kind not in {"term", "terms", "prefix", "wildcard", "fuzzy", "regexp", "range", "span_term"}:
            paths = map(layout.fields.concrete, clause.paths(layout.fields, layout.default_fields))
            yield from ((path, named) for path in paths)
        elif (layout.fields.find(path := layout.fields.concrete(clause.field or "")) or {}).get("type") == "keyword":
            yield path, None


def _without_boosts(node: Any) -> Any:
    if isinstance(node, list):
        return [_without_boosts(item) for item in node]
    if not isinstance(node, dict):
        return node
    is_required = any(text_clauses([node.get("must"), node.get("filter")]))
    dropped = {"functions", "should"} if is_required else {"functions"}
    return {key: _without_boosts(own) for key, own in node.items() if key not in dropped}
