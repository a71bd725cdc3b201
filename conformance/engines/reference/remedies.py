"""What a failure means on the reference analyzers."""

REMEDIES = {
    "sides-differ": "The reference analyzers agree by design: compare `prepare_document` with `prepare_query`.",
    "compound-not-split": "The decompounder's dictionary lacks a part, or the language has no decompounder.",
    "clitic-attached": "The dictionary lacks the bare word, or holds the prefixed one as a word of its own.",
    "stemming": "The language's stemmer does not join these forms. List the case under `ignore` if that is acceptable.",
    "over-split": "The dictionary reads the word as a compound, or a bigram spans two words.",
}
