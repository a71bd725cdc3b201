"""What mends each cause on the engines that run in this process."""

_NFKC = '`unicodedata.normalize("NFKC", text)`'
# Steps in the application's own code, which is where an embedded engine's text is mended.
_IN_CODE = {
    "locale-casing": 'call `text.replace("I", "ı").replace("İ", "i")` for Turkish and Azerbaijani, before lowercasing',
    "case-not-folded": "call `text.casefold()`",
    "normal-form": f"call {_NFKC}",
    "width": f"call {_NFKC}",
    "digits-not-folded": "replace each digit with its `unicodedata.decimal` value",
    "marks-kept": "delete Arabic and Hebrew marks (category Mn, U+0591 to U+06ED) and the tatweel, U+0640",
    "invisible-character": "delete characters of category Cf, and variation selectors",
    "apostrophe": "map ’, ʼ, ´ and the Hebrew geresh to one apostrophe",
    "letter-variant": 'map the variants, as with `str.maketrans("أإآٱىیکة", "ااااييكه")`',
}
_FIELDS = "`document_fields`, as `profile: recommended` does"
_ONE_PREPARATION = "Give `prepare_document` and `prepare_query` the same steps"
_PREPARED = {cause: f"In `prepare_document` and `prepare_query`, {step}." for cause, step in _IN_CODE.items()} | {
    "over-folded": f"Search an exact field beside the folded one. Fill both with {_FIELDS}.",
    "clitic-attached": f"Add each word without its clitics to the document's text with {_FIELDS}.",
    "run-not-segmented": f"Write each run as characters and bigrams with spaces between them, with {_FIELDS}.",
}

PYTHON = {cause: f"In both analyzers, {step}." for cause, step in _IN_CODE.items()} | {
    "sides-differ": "Point `index_analyzer` and `query_analyzer` at one function, or declare the difference in "
    "`parity`.",
    "split-at-mark": r"`\w` in `re` matches no combining mark. Tokenize with `regex.findall(r'[\w\p{M}]+', text)`.",
    "punctuation-attached": r"Tokenize with `regex.findall(r'[\w\p{M}]+', text)`, not `split()`.",
    "accent-not-folded": "Have `index_analyzer` also yield each word without its accents. NFD leaves ł, ø, đ and ß, so "
    "map those by a table.",
    "stemming": "Stem with the language's Snowball stemmer (PyStemmer) in both analyzers.",
}

SQLITE = _PREPARED | {
    "sides-differ": f"{_ONE_PREPARATION}; FTS5 itself has one tokenizer for both.",
    "split-at-mark": "Use `tokenize: \"unicode61 categories 'L* N* Co M*'\"`, and delete Arabic and Hebrew marks in "
    "`prepare_document` and `prepare_query`.",
    "accent-not-folded": "Use `tokenize: unicode61 remove_diacritics 2`. It leaves ł, ø, ß, ı, Greek and Cyrillic, so "
    "map those in `prepare_document` and `prepare_query`.",
    "punctuation-attached": "Use `unicode61`, and take that punctuation out of `tokenchars`.",
    "compound-not-split": f"FTS5 has no decompounder. Add the parts to the document's text with {_FIELDS}.",
    "stemming": "`porter` knows only English. Stem other languages in `prepare_document` and `prepare_query`.",
    "term-dropped": "`trigram` gives no term for a word of under three characters. Use `unicode61`, with bigrams "
    "for runs.",
    "no-terms": "Check `categories` and `separators`. `trigram` gives no term for text of under three characters.",
    "query-rejected": "Put each token of the query in double quotes. A table needs `detail=full` for phrases.",
}

TANTIVY = _PREPARED | {
    "sides-differ": f"{_ONE_PREPARATION}, and register one analyzer under the field's name for writer and parser.",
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

REFERENCE = {
    "sides-differ": "The reference analyzers agree by design: compare `prepare_document` with `prepare_query`.",
    "compound-not-split": "The decompounder's dictionary lacks a part, or the language has no decompounder.",
    "clitic-attached": "The dictionary lacks the bare word, or holds the prefixed one as a word of its own.",
    "stemming": "The language's stemmer does not join these forms. List the case under `ignore` if that is acceptable.",
    "over-split": "The dictionary reads the word as a compound, or a bigram spans two words.",
}
