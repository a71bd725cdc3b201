"""Every cause: its meaning, its general remedy and its rule. docs/causes.md is generated from this.

A cause without a rule here is named by a verdict, or where `everyday`, `misses` and `false_hits` read terms.
"""

from conformance.checks.causes import morphology
from conformance.checks.causes.cause import Cause
from conformance.checks.causes.folds import skeleton
from conformance.checks.causes.spelling import SPELLING
from conformance.checks.definition_cases import derived_name, limit_passed
from conformance.checks.held_searches import is_former
from conformance.checks.verdicts import is_miss
from conformance.model.result import Check


def _searches_other_fields(check: Check) -> bool:
    stored, asked = check.index_terms or {}, check.query_terms or {}
    return bool(asked and (check.check == "parity" or (stored and is_miss(check))) and stored.keys().isdisjoint(asked))


def _is_of_synonyms(check: Check) -> bool:
    return derived_name(check).startswith("synonym-") and check.check == "recall"


def _has_synonym_out_of_place(check: Check) -> bool:
    """In a phrase, one side has every term of the other, so the rule was applied."""
    stored, asked = check.index_terms or {}, check.query_terms or {}
    sides = ((set(stored[field]), set(asked[field])) for field in stored.keys() & asked.keys())
    return _is_of_synonyms(check) and check.mode == "phrase" and any(a and b and (a <= b or b <= a) for a, b in sides)


def _stores_typed_stem(check: Check) -> bool:
    """The override gave the document's word its stem, and that stem does not find it."""
    is_stored = any(check.query in terms for terms in (check.index_terms or {}).values())
    return derived_name(check).startswith("stem-") and check.query != check.document and is_stored


WORD_FORMS = {
    "clitic-attached": Cause(
        "An attached article, preposition, particle or suffix stays in the word's term.",
        "Also index the word without its clitics (`parity: index-expands`).",
        "Arabic, Hebrew, Korean, French (`l'`) and Turkish (`'da`) have these.",
        inside=lambda w: morphology.shares_stem(w.word, w.other) or morphology.starts_after_clitic(w),
        related=lambda w: morphology.shares_stem(w.word, w.other),
    ),
    "run-not-segmented": Cause(
        "Text without spaces is not split at word boundaries.",
        "Index single characters and bigrams, and query by bigrams (`parity: index-expands`).",
        inside=lambda w: morphology.is_unspaced(w.other_bare),
    ),
    "stemming": Cause(
        "Forms of one word get different terms.",
        "Use the language's stemmer on both sides, and search an unstemmed field too.",
        inside=morphology.is_inflection,
        related=lambda w: morphology.is_inflection(w) or morphology.is_conjugation(w.bare, w.other_bare),
    ),
    "over-stemming": Cause(
        "Different words are cut to one stem.",
        "Use a lighter stemmer or protect the word, and boost an unstemmed field.",
        "`universe` finds `university`.",
    ),
    "prefix-past-stem": Cause(
        "A half-typed word is not a prefix of the indexed stem.",
        "Index the unstemmed word too, and leave the prefix unstemmed.",
        "`installat` does not find `installation`, indexed as `instal`.",
    ),
    "stem-mismatch": Cause(
        "A rule's replacement is not stemmed, but the same word is stemmed elsewhere.",
        "Override the replacement too, as in `mice, mouse => mouse`, or replace before stemming.",
        "With `mice => mouse`, the query `mouse` becomes `mous` and misses `mice`.",
        rule=_stores_typed_stem,
    ),
    "rule-gone": Cause(
        "A synonym or other rule that the baseline recorded is gone from the field's analysis.",
        "Restore the rule, and check that the field's analyzers use its filter. "
        "If you removed it on purpose, update the baseline.",
        rule=lambda check: is_former(check) and check.check == "recall",
    ),
    "synonym-replaces-word": Cause(
        "A one-way synonym replaces the word on one side only, so it does not find itself.",
        "List the word on the rule's right side too, as in `sneakers => sneakers, trainers`.",
        rule=lambda check: _is_of_synonyms(check) and check.query == check.document,
    ),
    "synonym-not-applied": Cause(
        "A synonym rule has no effect.",
        "Write the rule in the form that reaches the synonym filter, and check its direction.",
        rule=lambda check: _is_of_synonyms(check) and not _has_synonym_out_of_place(check),
    ),
    "spelling-variant": Cause(
        "The word has two accepted spellings, as with Hebrew vowel letters or a final Japanese ー.",
        "Use a morphological analyzer, or list the spellings as synonyms.",
        "`サーバ` does not find `サーバー`.",
        related=lambda w: morphology.is_respelling(w.bare, w.other_bare),
    ),
}
TOKENS = {
    "compound-not-split": Cause(
        "A compound is indexed whole, so its parts do not find it.",
        "Add a decompounder that keeps the whole word, on the index side only (`parity: index-expands`).",
        "`Helm` does not find `Fahrradhelm`.",
        inside=morphology.is_part,
        related=morphology.is_part,
    ),
    "punctuation-attached": Cause(
        "Punctuation, a symbol or a space stays in the word's term.",
        "Tokenize at Unicode word boundaries, and turn symbols such as ™ into spaces first.",
        "The term is `red,`.",
        inside=lambda w: not w.other[-1].isalnum() and skeleton(w.other[:-1]) == w.bare,
    ),
    "word-spacing": Cause(
        "One side has one word where the other has several.",
        "Index neighbouring words joined together as well, or list the two spellings as synonyms.",
        "`64GB` does not find `64 GB`.",
        inside=lambda w: w.query.has_run_together(w.other_bare),
    ),
    "split-at-mark": Cause(
        "The tokenizer splits words at combining marks, which causes misses and false hits.",
        "Treat combining marks as word characters, and remove Arabic and Hebrew vowel marks before tokenizing.",
        "`كَتَبَ` becomes three tokens.",
    ),
    "over-split": Cause(
        "A word is split into fragments that match other text.",
        "Require a word's tokens in order, split only at index time, and boost a field of whole words.",
        "`Mund` finds `Dortmund`.",
    ),
    "ngram-limit": Cause(
        "The query word is longer or shorter than every n-gram.",
        "Index the whole word too, and truncate the query to the longest n-gram.",
        rule=lambda check: bool(limit_passed(check.case)) and "n-gram" in (check.why or ""),
    ),
    "query-ngrams": Cause(
        "The query is split into n-grams too, so a few shared letters match.",
        "Make n-grams on the index side only (`parity: index-expands`).",
        "`portland` finds `Portugal`.",
    ),
    "markup": Cause(
        "HTML tags and entities are analysed as text.",
        "Remove tags and decode entities before indexing.",
        "`café` does not find `caf&eacute;`.",
    ),
    "symbol-dropped": Cause(
        "The tokenizer drops a meaningful symbol.",
        "Treat the symbol as a word character, or map it to letters before tokenizing, on both sides.",
        "`C++` finds `C#`, or an emoji finds nothing.",
    ),
    "document-cut": Cause(
        "All or the end of a long document is not indexed.",
        "Raise the character or token limit, or index the document in passages.",
    ),
    "stop-word-required": Cause(
        "The query requires a likely stop word that the document lacks.",
        "If it is a function word, remove it with a stop filter, or make it optional.",
        "`the museum` does not find `museum tickets`.",
    ),
    "term-dropped": Cause(
        "A word gives no term: it is a stop word, too short, too long, or skipped by the tokenizer.",
        "Review the stop words, the length limits and the tokenizer's word characters.",
    ),
    "no-terms": Cause(
        "The text gives no terms.",
        "Use a tokenizer that keeps every script, and review the stop words and length limits.",
    ),
}
QUERY = {
    "locale-filter": Cause(
        "The searcher's locale excludes the documents or fields of other languages.",
        "Search every language's field, and use the locale to boost, never to filter.",
        rule=lambda check: bool(check.locale) and _searches_other_fields(check),
    ),
    "sides-differ": Cause(
        "Documents and queries are analysed differently, so one word gives different terms.",
        "Use one analyzer on both sides, or declare an intended difference with `parity` and `reason`.",
        "Failed `parity` checks have this cause.",
        rule=lambda check: check.check == "parity" or _searches_other_fields(check),
    ),
    "locale-analyzer": Cause(
        "The query is analysed in the searcher's language, and the document in its own.",
        "Give each language a field, and analyse the query with each field's analyzer.",
    ),
    "term-positions": Cause(
        "The terms match, but their positions do not fit the phrase.",
        "Give added terms their source word's position, or search phrases in a field without them.",
        rule=_has_synonym_out_of_place,
    ),
    "position-hole": Cause(
        "A word removed from a phrase leaves a different position gap on each side.",
        "Search phrases in a field that keeps stop words.",
    ),
    "loose-match": Cause(
        "The document is returned though it lacks some query terms.",
        "Check the query for optional terms, and for fuzzy, prefix or synonym expansion.",
    ),
    "matches-everything": Cause(
        "The query also returns an unrelated document, so its hit proves nothing.",
        "Return nothing for a query without terms, and check that its script gives terms.",
    ),
    "query-rejected": Cause(
        "The engine refused the query, usually because it read the text as query syntax.",
        "Escape the searcher's text, or use a query type without syntax.",
    ),
    "document-rejected": Cause(
        "The engine refused to store the document.",
        "Remove what the engine's message names, such as NUL or an overlong word, before indexing.",
    ),
    "definition-refused": Cause(
        "The engine refuses a part of the definition, so the index cannot be created.",
        "Fix or remove what the engine's message names, even if no search uses it.",
    ),
    "drift": Cause(
        "Index-time terms have changed since the snapshot, so new queries may miss the live index.",
        "Reindex, then run `conformance check --update-snapshot`.",
    ),
    "unknown": Cause(
        "The texts and terms show no known cause.",
        "If the words should match, list them as synonyms. If their terms are equal, check the query and its filters.",
    ),
}
CAUSES = SPELLING | WORD_FORMS | TOKENS | QUERY
