"""What mends each cause on the engines that run in this process."""

from conformance.model.remedy import Remedies, Remedy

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

SQLITE: Remedies = {
    **_PREPARED,
    "sides-differ": f"{_ONE_PREPARATION}; FTS5 itself has one tokenizer for both.",
    "split-at-mark": [
        Remedy("Delete Arabic and Hebrew marks in `prepare_document` and `prepare_query`.", keys=r"categories.*M[*n]"),
        "Use `tokenize: \"unicode61 categories 'L* N* Co M*'\"`, and delete Arabic and Hebrew marks in "
        "`prepare_document` and `prepare_query`.",
    ],
    "accent-not-folded": [
        Remedy("Use `tokenize: unicode61 remove_diacritics 2`.", keys="remove_diacritics 0|ascii"),
        Remedy(
            "Give `trigram` the option `remove_diacritics 1`, from SQLite 3.45.", keys="trigram(?!.*remove_diacritics)"
        ),
        "The tokenizer removes accents from Latin letters only, and leaves ł, ø, ß and ı. Map the"
        " others in `prepare_document` and `prepare_query`.",
    ],
    "punctuation-attached": [
        Remedy("Take that punctuation out of `tokenchars`.", keys="tokenchars"),
        "Add that sign to the tokenizer's `separators`.",
    ],
    "compound-not-split": f"FTS5 has no decompounder. Add the parts to the document's text with {_FIELDS}.",
    "stemming": [
        Remedy(
            "`porter` does not join these forms. Map them to one in `prepare_document` and `prepare_query`.",
            keys="porter",
            lang="en",
        ),
        Remedy("Put `porter` before the tokenizer, as in `tokenize: porter unicode61`.", lang="en"),
        "FTS5 has no stemmer for this language. Stem or lemmatize in `prepare_document` and `prepare_query`.",
    ],
    "term-dropped": [
        Remedy(
            "`trigram` gives no term for a word of under three characters. Use `unicode61`, with bigrams for runs.",
            keys="trigram",
        ),
        "Check the tokenizer's `categories` and `separators`, and what `prepare_document` and `prepare_query` remove.",
    ],
    "no-terms": [
        Remedy(
            "`trigram` gives no term for text of under three characters. Use `unicode61`, with bigrams for runs.",
            keys="trigram",
        ),
        "Check the tokenizer's `categories` and `separators`.",
    ],
    "query-rejected": "Put each token of the query in double quotes. A table needs `detail=full` for phrases.",
    "over-stemming": [
        Remedy(
            "`porter` gives different words one stem. Use a lighter stemmer in `prepare_document` and "
            "`prepare_query` in its place.",
            keys="porter",
        ),
    ],
    "ngram-limit": [
        Remedy(
            "`trigram` gives no term for a word of under three characters. Search short words in a `unicode61` table.",
            keys="trigram",
        ),
    ],
    "word-spacing": [
        Remedy(
            "Split at changes of case and between digits and letters in `prepare_document` and `prepare_query`, "
            "and index the joined form too.",
            texts=r"\d|(?-i:[a-z][A-Z])|\w-\w",
        ),
    ],
    "symbol-dropped": "Add signs such as + and # to the tokenizer's `tokenchars`, and `So` to its `categories` "
    "for emoji.",
    "markup": "Remove tags and call `html.unescape` in `prepare_document`.",
    "stop-word-required": "FTS5 has no stop list. If it is a function word, remove it in `prepare_query`.",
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
