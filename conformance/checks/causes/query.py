"""The causes that lie in the query: which fields it searches, how it is analysed, and what it requires."""

from conformance.checks.causes import stage_kinds as kinds
from conformance.checks.causes.cause import Cause, Example, Family
from conformance.checks.causes.synonyms import has_synonym_out_of_place
from conformance.checks.diagnosis.failure import Failure
from conformance.checks.diagnosis.sides import MOST_WORDS
from conformance.model.remedy import Remedy
from conformance.model.result import Check


def _searches_other_fields(check: Check) -> bool:
    stored, asked = check.index_terms or {}, check.query_terms or {}
    return bool(asked and (check.check == "parity" or (stored and check.is_miss)) and stored.keys().isdisjoint(asked))


LOCALE_FILTER = Cause(
    name="locale-filter",
    meaning="The searcher's locale excludes the documents or fields of other languages.",
    rule=lambda check: bool(check.locale) and _searches_other_fields(check),
    examples=[Example("de", "Berlin", "Berlin", locale="en")],
    remedy="Search every language's field, and use the locale to boost, never to filter.",
    fixes=["every-language"],
)
SIDES_DIFFER = Cause(
    name="sides-differ",
    meaning="Documents and queries are analysed differently, so one word gives different terms.",
    rule=lambda check: check.check == "parity" or _searches_other_fields(check),
    examples=[Example("en", "walking tours", "walking", stored="walk tour")],
    remedy="Use one analyzer on both sides, or declare an intended difference with `parity` and `reason`.",
    fixes=["same-preparation", "same-analysis", "analyze-wildcard", "analysed-query", "matching-sides", "grams-last"],
)
# Terms show only that the sides differ. The session names this cause where the locale chose the query's keys.
LOCALE_ANALYZER = Cause(
    name="locale-analyzer",
    meaning="The query is analysed in the searcher's language, and the document in its own.",
    remedy="Give each language a field, and analyse the query with each field's analyzer.",
    fixes=["every-language", "exact-and-folded"],
)
TERM_POSITIONS = Cause(
    name="term-positions",
    meaning="The terms match, but their positions do not fit the phrase.",
    rule=has_synonym_out_of_place,
    examples=[Example("en", "wi-fi router", "wi-fi router", "wi fi wifi router", "wi fi router", mode="phrase")],
    remedy="Give added terms their source word's position, or search phrases in a field without them.",
    stage_remedies=[
        Remedy(
            "{stage} moves the positions of the words after it. Search phrases in a field without it.",
            has=f"{kinds.WORD_DELIMITER}|synonym|{kinds.NGRAM}|shingle",
        ),
    ],
    fixes=["query-time-synonyms", "no-stop-words"],
)


def _has_position_hole(failure: Failure) -> bool:
    """Tells whether a phrase missed with all its terms stored, and a word of it, or between its words, gave none."""
    if not failure.is_legible_miss:
        return False
    if failure.check.mode != "phrase" or failure.lost or not failure.query.terms or len(failure.words) < 2:
        return False
    if not all(bare in failure.document.words.values() for bare in failure.words.values()):
        return False
    sequence = [failure.document.words[word] for word in failure.document.sequence]
    first, *_, last = (sequence.index(bare) for bare in failure.words.values())
    between = failure.document.sequence[first:last][:MOST_WORDS]
    return not all(map(failure.query.terms_of, failure.words)) or not all(map(failure.document.terms_of, between))


POSITION_HOLE = Cause(
    name="position-hole",
    meaning="A word removed from a phrase leaves a different position gap on each side.",
    is_one_sided=True,
    in_texts=_has_position_hole,
    examples=[Example("en", "bank of england", "bank of england", "bank england", "bank england", mode="phrase")],
    remedy="Search phrases in a field that keeps stop words.",
    stage_remedies=[
        Remedy(
            "{stage} has a rule with a stop word, which the stop filter after it removes. Drop the stop filter, "
            "or search phrases without synonyms.",
            query_has="synonym",
            has=kinds.STOP,
        ),
        Remedy(
            "{stage} leaves a gap on one side that the other lacks. Search phrases in a field without stop words.",
            has=kinds.STOP,
        ),
    ],
    fixes=["query-time-synonyms", "no-stop-words"],
)
LOOSE_MATCH = Cause(
    name="loose-match",
    meaning="The document is returned though it lacks some query terms.",
    examples=[Example("en", "house", "mouse", check="precision")],
    remedy="Check the query for optional terms, and for fuzzy, prefix or synonym expansion.",
    stage_remedies=[
        Remedy(
            "{stage} adds alternatives to the query, and one of them is enough. Narrow it, or keep it to the index "
            "side.",
            query_has=f"synonym|{kinds.NGRAM}|compound|phonetic",
            any_word_hits=False,
        ),
    ],
    fixes=["search-analyzer", "query-time-synonyms", "no-typos", "every-word"],
)

FAMILY = Family("The query", [LOCALE_FILTER, SIDES_DIFFER, LOCALE_ANALYZER, TERM_POSITIONS, POSITION_HOLE, LOOSE_MATCH])
