"""Which edits would change anything in a target, read from its definition and its query."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from conformance.engines.lucene.edits import edits_that_apply
from conformance.engines.lucene.field_fixes import only_language
from conformance.engines.lucene.pair_fixer import SearchedField
from conformance.engines.opensearch.fix_analyzers import KEYWORD_EDITS, AnalysisSettings
from conformance.engines.opensearch.fix_options import OPTION_EDITS, edited_options
from conformance.engines.opensearch.fix_query_edits import QUERY_EDITS, edited_query
from conformance.engines.opensearch.layout import Layout, Place, shown
from conformance.engines.opensearch.mapping import TEXT_TYPES
from conformance.engines.opensearch.queries import names_in


def edits_for(places: Mapping[str, Place]) -> dict[str, set[str]]:
    """The languages that each edit suits."""
    offered: dict[str, set[str]] = defaultdict(set)
    for layout in dict.fromkeys(place.layout for place in places.values()):
        own = {tag: place for tag, place in places.items() if place.layout is layout}
        for name, tags in _edits_in(layout, own, AnalysisSettings(layout.definition.analysis)):
            offered[name].update(tags)
    for sides, languages, *_ in searched_fields(places):
        for name in edits_that_apply(sides, only_language(languages)):
            offered[name].update(languages)
    return dict(offered)


def searched_fields(places: Mapping[str, Place]) -> list[SearchedField]:
    found = []
    for layout in dict.fromkeys(place.layout for place in places.values()):
        own = {tag: place for tag, place in places.items() if place.layout is layout}
        analysis = AnalysisSettings(layout.definition.analysis)
        for path in dict.fromkeys(path for place in own.values() for path in place.reached):
            field, tags = layout.fields.leaves.get(path, {}), [tag for tag in own if path in own[tag].reached]
            if field.get("type") in TEXT_TYPES:
                named = own[tags[0]].settings.search_analyzer
                sides = analysis.sides(field | ({"search_analyzer": named} if named else {}))
                written = (source for tag in tags for source in (*own[tag].sources, *own[tag].holding_text))
                inputs = {shown(source) for source in written if layout.fields.feeds(source, path)}
                found.append(SearchedField(sides, tags, inputs, any(allows_typos(own[tag]) for tag in tags)))
    return found


def allows_typos(place: Place) -> bool:
    return "fuzziness" in names_in(place.requests["all"].template)


def _edits_in(
    layout: Layout, places: Mapping[str, Place], analysis: AnalysisSettings
) -> Iterator[tuple[str, list[str]]]:
    def is_text(path: str) -> bool:
        return layout.fields.leaves.get(path, {}).get("type") in TEXT_TYPES

    for path in dict.fromkeys(path for place in places.values() for path in place.reached):
        field, tags = layout.fields.leaves.get(path, {}), [tag for tag in places if path in places[tag].reached]
        if field.get("type") == "keyword":
            yield from ((name, tags) for name in KEYWORD_EDITS if analysis.edited_keyword(field, [name]))
        elif is_text(path):
            yield from ((name, tags) for name in OPTION_EDITS if edited_options(field, [name]))
    for tag, place in places.items():
        if not place.has_function and (query := place.settings.query and place.settings.query.template):
            yield from ((name, [tag]) for name in QUERY_EDITS if edited_query(query, [name], is_text) != query)
