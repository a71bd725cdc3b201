"""What the searched fields' analyzers and normalizers promise, read from the definition."""

from collections.abc import Iterator, Mapping
from typing import Any

from conformance.engines.lucene.rules import promised_rules
from conformance.engines.opensearch.chains import ChainReader
from conformance.engines.opensearch.layout import Place
from conformance.engines.opensearch.queries import text_clauses
from conformance.engines.opensearch.rule_probes import ClusterProbes
from conformance.engines.opensearch.scratch import ClusterIndex
from conformance.model.definition_rules import DefinitionRule, ValueLimit


def searched_fields_rules(
    place: Place, analyzers: Mapping[str, Mapping[str, str]], scratch: ClusterIndex
) -> Iterator[DefinitionRule]:
    """Yields the rules of a language's fields. `analyzers` are those that each field has in the index `scratch`."""
    definition, fields = place.layout.definition, place.layout.fields
    reader = ChainReader(definition.analysis, definition.word_files)
    mappings = [fields.find(path) or {} for path in place.searched]
    texts = [mapping for mapping in mappings if mapping["type"] == "text"]
    has_positions = not any(mapping.get("index_options") in {"docs", "freqs"} for mapping in texts)
    finding = list(_finding_fields(place))
    for path, named in finding:
        mapping = fields.find(path) or {}
        if mapping["type"] == "keyword":
            index = query = reader.normalizer(mapping.get("normalizer"))
        else:
            in_effect = analyzers.get(path, {})
            name = in_effect.get("analyzer") or mapping.get("analyzer", "default")
            index = reader.analyzer(str(name))
            query = reader.analyzer(str(named or in_effect.get("search_analyzer", name)))
        yield from promised_rules(index, query, has_positions=has_positions, probes=ClusterProbes(scratch))
    # Beside a text field, a long value is found by its words.
    if finding and all(mapping["type"] == "keyword" for mapping in mappings):
        default = definition.settings.get("mapping", {}).get("ignore_above")
        written = [str((fields.find(path) or {}).get("ignore_above", default)).strip() for path, _ in finding]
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
            yield from ((path, named) for path in paths if path in place.reached)
        elif (layout.fields.find(path := layout.fields.concrete(clause.field or "")) or {}).get("type") == "keyword":
            yield from [(path, None)] if path in place.reached else ()


def _without_boosts(node: Any) -> Any:
    if isinstance(node, list):
        return [_without_boosts(item) for item in node]
    if not isinstance(node, dict):
        return node
    is_required = any(text_clauses([node.get("must"), node.get("filter")]))
    dropped = {"functions", "should"} if is_required else {"functions"}
    return {key: _without_boosts(own) for key, own in node.items() if key not in dropped}
