"""What a target's query does with the fixed values of its `document`."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from conformance.checks.abilities.probing import Asking, Finding, Probe, Subject, is_found, scores
from conformance.checks.abilities.ranking import beyond, lead_of, rounded
from conformance.model.plain_words import PLAIN_WORD, distinct_words
from conformance.model.trials import Answer, Document, Query, Stored, Trial

_MOST_VALUES = 200


def fixed_values(
    main: Subject, others: Mapping[str, str], filter_values: Mapping[str, Sequence[str]], nullable: Sequence[str]
) -> Probe:
    """Shows which of the document's fixed values the query filters or ranks by."""
    query, usual = Query(PLAIN_WORD, main.lang), main.document(PLAIN_WORD)
    changed = [_with_value(usual, name, value) for name, value in others.items()]
    seen = yield [Trial((document,), (query,)) for document in changed]
    # A value that cannot be stored would pass for one that the filter keeps out, with or without a filter.
    stored = [isinstance(observation.documents[0], Stored) for observation in seen]
    hits = [is_found(observation.documents[0], observation.queries[0]) for observation in seen]
    (found,) = yield from scores([usual, *changed], [query])
    findings = []
    for number, (name, is_hit) in enumerate(zip(others, hits, strict=True), 1):
        lead = lead_of(found or {}, number, [0])
        changes_score = rounded(lead) if lead and beyond(0, abs(lead)) else False
        findings += [
            Finding("filters-by", not is_hit if stored[number - 1] else None, name),
            Finding("ranks-by", changes_score, name),
        ]
        findings += yield from _filtered_values(main, name, filter_values.get(name, ()), lets_in_any=is_hit)
        if changes_score:
            is_number = others[name].replace(".", "", 1).isdecimal()
            findings += yield from _empty_values(main, name, is_number=is_number, is_nullable=name in nullable)
        else:
            findings += [Finding("scores-at-zero", None, name), Finding("scores-without", None, name)]
    return findings


def _filtered_values(main: Subject, name: str, values: Sequence[str], *, lets_in_any: bool) -> Probe:
    """Counts the values that fare otherwise than a made-up one, so it does not matter how the filter is written."""
    hits = (yield from _hits(main, name, values)) if len(values) <= _MOST_VALUES else None
    return [
        Finding("lets-in", None if hits is None or lets_in_any else hits.count(True), name),
        Finding("keeps-out", None if hits is None or not lets_in_any else hits.count(False) or False, name),
    ]


def _hits(main: Subject, name: str, values: Sequence[str]) -> Asking[list[bool] | None]:
    """Tells of each value that can be stored whether it is found. None if one breaks the search, as 0 does a log."""
    if not values:
        return []
    word = distinct_words(2)[1]
    documents = tuple(_with_value(main.document(word), name, value) for value in values)
    (seen,) = yield [Trial(documents, (Query(word, main.lang),))]
    if not isinstance(answer := seen.queries[0], Answer):
        return None
    return [number in answer.scores for number, stored in enumerate(seen.documents) if isinstance(stored, Stored)]


def _empty_values(main: Subject, name: str, *, is_number: bool, is_nullable: bool) -> Probe:
    """A score that is multiplied by 0 loses the text's ranking, and a missing value can make the whole search fail."""
    *_, at_zero, without = distinct_words(4)  # Such a document must not break another probe's search.
    searches = {}
    if is_number:
        searches["scores-at-zero"] = _with_value(main.document(at_zero), name, "0"), at_zero
    if is_nullable:
        searches["scores-without"] = replace(main.document(without), nulls=(name,)), without
    seen = yield [Trial((document,), (Query(word, main.lang),), ranked=True) for document, word in searches.values()]
    answers = (observation.queries[0] for observation in seen)
    return [
        Finding(ability, isinstance(answer, Answer) and answer.scores.get(0, 0) > 0, name)
        for ability, answer in zip(searches, answers, strict=True)
    ]


def _with_value(document: Document, name: str, value: str) -> Document:
    return Document.of(dict(document.fields) | {name: value}, document.lang)
