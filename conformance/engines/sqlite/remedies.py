"""What mends each cause on FTS5."""

from conformance import Remedies, Remedy, Trait
from conformance.embedded import PREPARATION_REMEDIES

REMEDIES: Remedies = {
    **PREPARATION_REMEDIES,
    "sides-differ": "Give `prepare_document` and `prepare_query` the same steps; "
    "FTS5 itself has one tokenizer for both.",
    "split-at-mark": [
        Remedy("Delete Arabic and Hebrew marks in `prepare_document` and `prepare_query`.", when=Trait.MARKS_IN_WORDS),
        "Use `tokenize: \"unicode61 categories 'L* N* Co M*'\"`, and delete Arabic and Hebrew marks in "
        "`prepare_document` and `prepare_query`.",
    ],
    "accent-not-folded": [
        Remedy("Use `tokenize: unicode61 remove_diacritics 2`.", when=Trait.KEEPS_ACCENTS, unless=Trait.NGRAMS),
        Remedy(
            "Give `trigram` the option `remove_diacritics 1`, from SQLite 3.45.",
            when=Trait.KEEPS_ACCENTS | Trait.NGRAMS,
        ),
        "The tokenizer removes accents from Latin letters only, and leaves ł, ø, ß and ı. Map the"
        " others in `prepare_document` and `prepare_query`.",
    ],
    "punctuation-attached": [
        Remedy("Take that punctuation out of `tokenchars`.", when=Trait.PUNCTUATION_IN_WORDS),
        "Add that sign to the tokenizer's `separators`.",
    ],
    "compound-not-split": "FTS5 has no decompounder. Add the parts to the document's text with "
    "`document_fields`, as `profile: recommended` does.",
    "stemming": [
        Remedy(
            "`porter` does not join these forms. Map them to one in `prepare_document` and `prepare_query`.",
            when=Trait.STEMS,
            lang="en",
        ),
        Remedy("Put `porter` before the tokenizer, as in `tokenize: porter unicode61`.", lang="en"),
        "FTS5 has no stemmer for this language. Stem or lemmatize in `prepare_document` and `prepare_query`.",
    ],
    "term-dropped": [
        Remedy(
            "`trigram` gives no term for a word of under three characters. Use `unicode61`, with bigrams for runs.",
            when=Trait.NGRAMS,
        ),
        "Check the tokenizer's `categories` and `separators`, and what `prepare_document` and `prepare_query` remove.",
    ],
    "no-terms": [
        Remedy(
            "`trigram` gives no term for text of under three characters. Use `unicode61`, with bigrams for runs.",
            when=Trait.NGRAMS,
        ),
        "Check the tokenizer's `categories` and `separators`.",
    ],
    "query-rejected": "Put each token of the query in double quotes. A table needs `detail=full` for phrases.",
    "over-stemming": [
        Remedy(
            "`porter` gives different words one stem. Use a lighter stemmer in `prepare_document` and "
            "`prepare_query` in its place.",
            when=Trait.STEMS,
        ),
    ],
    "ngram-limit": [
        Remedy(
            "`trigram` gives no term for a word of under three characters. Search short words in a `unicode61` table.",
            when=Trait.NGRAMS,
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
