"""What mends each cause on Tantivy."""

from conformance.embedded import PREPARATION_REMEDIES

REMEDIES = PREPARATION_REMEDIES | {
    "sides-differ": "Give `prepare_document` and `prepare_query` the same steps, and register one "
    "analyzer under the field's name for writer and parser.",
    "case-not-folded": "Add `Filter.lowercase()`, and call `text.casefold()` in `prepare_document` and "
    "`prepare_query`.",
    "split-at-mark": r"Use `Tokenizer.regex(r'[\w\p{M}]+')`, and delete Arabic and Hebrew marks in `prepare_document` "
    "and `prepare_query`.",
    "accent-not-folded": "Search a second field whose analyzer has `Filter.ascii_fold()`. It folds only Latin letters.",
    "punctuation-attached": "Use `Tokenizer.simple()`, not `whitespace` or `raw`.",
    "compound-not-split": "Add `Filter.split_compound(words)`. It splits only what the list covers from end to end.",
    "stemming": "Add `Filter.stemmer(language)` after `Filter.lowercase()`.",
    "term-dropped": "`default` drops words of 40 bytes or more. Build an analyzer with a higher `Filter.remove_long`, "
    "and review its stop words.",
    "no-terms": "`default` drops words of 40 bytes or more, such as 14 Han characters. Cut runs into bigrams, and "
    "raise `Filter.remove_long`.",
}
