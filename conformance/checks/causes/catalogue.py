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
        "An article, preposition, particle or suffix that is written onto the word stays in its term.",
        "Index the word without its clitics beside the full word (`parity: index-expands`).",
        "Arabic and Hebrew prefixes, Korean particles, `l'` in French, `'da` in Turkish.",
        inside=lambda w: morphology.shares_stem(w.word, w.other) or morphology.starts_after_clitic(w),
        related=lambda w: morphology.shares_stem(w.word, w.other),
    ),
    "run-not-segmented": Cause(
        "Text without spaces is not cut where the query's word begins and ends.",
        "Index single characters and bigrams, and query by bigrams (`parity: index-expands`).",
        inside=lambda w: morphology.is_unspaced(w.other_bare),
    ),
    "stemming": Cause(
        "Forms of one word get different terms.",
        "Use the language's own stemmer on both sides, and search an unstemmed field beside it.",
        inside=morphology.is_inflection,
        related=lambda w: morphology.is_inflection(w) or morphology.is_conjugation(w.bare, w.other_bare),
    ),
    "over-stemming": Cause(
        "Different words are cut to one stem.",
        "Use a lighter stemmer or protect the word from it, and weigh an unstemmed field higher.",
        "`universe` finds `university`.",
    ),
    "prefix-past-stem": Cause(
        "A half-typed word is no prefix of the stem that is stored.",
        "Index the unstemmed word too, and leave the prefix unstemmed.",
        "`installat` does not find `installation`, which is stored as `instal`.",
    ),
    "stem-mismatch": Cause(
        "A word is replaced by another and left so, while that other word is stemmed where it is written.",
        "Give the replacement a stemmer override of its own, as in `mice, mouse => mouse`, or replace before stemming.",
        "With the override `mice => mouse`, `mouse` is searched as `mous` and does not find `mice`.",
        rule=_stores_typed_stem,
    ),
    "rule-gone": Cause(
        "A rule that made this search work when the baseline was written has gone from the field's analysis.",
        "Restore the rule, and check that its file still has it and that the field's analyzers still use its filter. "
        "If it was removed on purpose, update the baseline.",
        "A synonym, stemmer override, character mapping or elided article is deleted or mistyped.",
        rule=lambda check: is_former(check) and check.check == "recall",
    ),
    "synonym-replaces-word": Cause(
        "A one-way synonym rule replaces the word on one side only, so the word does not find itself.",
        "List the word on the rule's right side too, as in `sneakers => sneakers, trainers`.",
        rule=lambda check: _is_of_synonyms(check) and check.query == check.document,
    ),
    "synonym-not-applied": Cause(
        "A synonym rule of the definition does not take effect.",
        "Write the rule as the text stands when it reaches the synonyms, and check its direction.",
        rule=lambda check: _is_of_synonyms(check) and not _has_synonym_out_of_place(check),
    ),
    "spelling-variant": Cause(
        "The word has two accepted spellings, as with Hebrew vowel letters or a final Japanese ー.",
        "Use a morphological analyzer for the language, or list the spellings as synonyms.",
        "`サーバ` and `サーバー`, or `申込` and `申し込み`.",
        related=lambda w: morphology.is_respelling(w.bare, w.other_bare),
    ),
}
TOKENS = {
    "compound-not-split": Cause(
        "A compound is indexed whole, so its parts do not find it.",
        "Index the parts beside the whole word with a decompounder, on the index side only (`parity: index-expands`).",
        "`Helm` does not find `Fahrradhelm`.",
        inside=morphology.is_part,
        related=morphology.is_part,
    ),
    "punctuation-attached": Cause(
        "Punctuation, a symbol or a space beside the word does not end its term.",
        "Tokenize at Unicode word boundaries, and turn symbols such as ™ into spaces first.",
        "The term is `red,` or `-1967`.",
        inside=lambda w: not w.other[-1].isalnum() and skeleton(w.other[:-1]) == w.bare,
    ),
    "word-spacing": Cause(
        "One side writes as one word what the other writes as several.",
        "Index neighbouring words joined together as well, or list the two spellings as synonyms.",
        "`Lederjacke` does not find `Leder Jacke`, nor `64 GB` `64GB`, nor `invoice` `parseInvoice`.",
        inside=lambda w: w.query.has_run_together(w.other_bare),
    ),
    "split-at-mark": Cause(
        "The tokenizer ends a word at a combining mark, so the word falls into fragments.",
        "Count combining marks as part of a word, and remove Arabic and Hebrew vowel marks before tokenizing.",
        "`كَتَبَ` becomes three letters. The word is lost, and others with the same letters are found.",
    ),
    "over-split": Cause(
        "A word is cut into tokens that are not words here, and they match other text.",
        "Require a word's tokens in order, split only at index time, and weigh a field of whole words higher.",
        "`上海` finds `海上` by single characters, or `Mund` finds `Dortmund`.",
    ),
    "ngram-limit": Cause(
        "The query's word is longer than the longest n-gram, or shorter than the shortest.",
        "Index the whole word beside its n-grams, and cut the query to the longest n-gram.",
        rule=lambda check: bool(limit_passed(check.case)) and "n-gram" in (check.why or ""),
    ),
    "query-ngrams": Cause(
        "The query is cut into n-grams too, so words that share a few letters match.",
        "Make n-grams on the index side only (`parity: index-expands`).",
        "`portland` finds `Portugal`.",
    ),
    "markup": Cause(
        "HTML tags and entities are analysed as text, so they hide words or are found themselves.",
        "Remove tags and decode entities before indexing.",
        "`café` does not find `caf&eacute;`, and `nbsp` finds `a&nbsp;b`.",
    ),
    "symbol-dropped": Cause(
        "The tokenizer drops a symbol that carries the meaning.",
        "Count the symbol as part of a word, or map it to letters before tokenizing, on both sides.",
        "`C++` finds `C#`, or an emoji finds nothing.",
    ),
    "document-cut": Cause(
        "The end of a long document, or all of it, is not indexed.",
        "Raise the limit on a document's characters or tokens, or index it in passages.",
    ),
    "stop-word-required": Cause(
        "The query requires a word that the document lacks, and that looks like an article, preposition or the like.",
        "If it is a function word, leave it out of the query with the language's stop list, or make it optional.",
        "`the museum` does not find `museum tickets`.",
    ),
    "term-dropped": Cause(
        "A word gave no term: it is a stop word, too short, too long, or of characters that the tokenizer skips.",
        "Review the stop words, the length limits and the characters that count as part of a word.",
    ),
    "no-terms": Cause(
        "The text gave no terms at all.",
        "Use a tokenizer that keeps the letters of every script, and review the stop words and length limits.",
    ),
}
QUERY = {
    "locale-filter": Cause(
        "The searcher's locale decides which documents or fields are searched, so other languages are out of reach.",
        "Search every language's field, and use the locale to boost, never to filter.",
        rule=lambda check: bool(check.locale) and _searches_other_fields(check),
    ),
    "sides-differ": Cause(
        "Documents and queries are analysed differently, so the same word gives different terms.",
        "Run both sides through one analyzer. If they differ on purpose, declare it with `parity` and `reason`.",
        "`café` is stored as `cafe` and searched as `café`. It is also the cause of a failed `parity` check.",
        rule=lambda check: check.check == "parity" or _searches_other_fields(check),
    ),
    "locale-analyzer": Cause(
        "The query is analysed in the searcher's language and the document in its own, so their terms differ.",
        "Give each language a field, and analyse the query for each field with that field's analyzer.",
    ),
    "term-positions": Cause(
        "The terms agree, but their positions do not line up as the phrase needs.",
        "Give added terms the position of the word that they came from, or search phrases in a field without them.",
        rule=_has_synonym_out_of_place,
    ),
    "position-hole": Cause(
        "A word that was removed from a phrase leaves a gap, and the two sides place it differently.",
        "Search phrases in a field that keeps stop words.",
    ),
    "loose-match": Cause(
        "The document is returned though it lacks some of the query's terms.",
        "Check the query for optional terms, and for fuzzy, prefix or synonym expansion.",
    ),
    "matches-everything": Cause(
        "The query also returns an unrelated document, so its hit proves nothing.",
        "Return nothing for a query that has no terms, and make sure that its script gives terms.",
    ),
    "query-rejected": Cause(
        "The engine refused the query, usually because it read the text as query syntax.",
        "Quote or escape what the searcher typed, or use a query type that has no syntax.",
    ),
    "document-rejected": Cause(
        "The engine refused to store the document.",
        "Remove what the engine's message names, such as NUL or an overlong word, before indexing.",
    ),
    "definition-refused": Cause(
        "The engine refuses a part of the definition, so the index cannot be created.",
        "Mend or remove what the engine's message names, even if no search uses it.",
    ),
    "drift": Cause(
        "The index-time terms have changed since the snapshot, so the live index no longer agrees with new queries.",
        "Reindex, then run `conformance check --update-snapshot`.",
    ),
    "unknown": Cause(
        "The texts and terms show no cause that is known.",
        "If the words should meet, list them as synonyms. If their terms are equal, look at the query and its filters.",
    ),
}
CAUSES = SPELLING | WORD_FORMS | TOKENS | QUERY
