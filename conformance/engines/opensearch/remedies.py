"""What mends each cause on OpenSearch and Elasticsearch. A plugin is named wherever one is needed."""

REMEDIES = {
    "sides-differ": "Compare the field's `analyzer` with its `search_analyzer`, the index's `default_search` and any "
    "`analyzer` in the query. A `term` query analyses nothing.",
    "locale-casing": 'Use the filter `{"type": "lowercase", "language": "turkish"}` on Turkish and Azerbaijani fields.',
    "case-not-folded": "Put `lowercase` before stop words and stemming. Greek needs it with `language: greek`.",
    "normal-form": "Add the `icu_normalizer` character filter (analysis-icu), or a `mapping` one for your alphabets.",
    "width": "Add the `cjk_width` filter before `lowercase` and `cjk_bigram`.",
    "digits-not-folded": "Add the `decimal_digit` filter.",
    "marks-kept": "Add `arabic_normalization` for Arabic. Delete Hebrew points with a `pattern_replace` character "
    "filter.",
    "split-at-mark": "Use the `standard` tokenizer, which keeps marks in their word. `letter` and `pattern` do not.",
    "invisible-character": r"Add a `pattern_replace` character filter that deletes `\p{Cf}`.",
    "apostrophe": "Add a `mapping` character filter that turns ’, ʼ, ´ and ׳ into ', and ״ into \".",
    "punctuation-attached": "Use the `standard` tokenizer, not `whitespace` or `keyword`.",
    "accent-not-folded": "Search a sub-field with `asciifolding` beside the exact field. Add `german_normalization` "
    "for ae, oe and ue.",
    "letter-variant": "Add the script's filter: `arabic_normalization`, `persian_normalization`, or "
    "`indic_normalization` with `hindi_normalization`.",
    "spelling-variant": "List the spellings in a `synonym_graph` filter of the search analyzer. `kuromoji_stemmer` "
    "(analysis-kuromoji) drops a final ー.",
    "script-conversion": "Add an `icu_transform` filter (analysis-icu), such as `Traditional-Simplified`.",
    "compound-not-split": "Add `dictionary_decompounder` with a word list to the index analyzer only, and declare "
    "`parity: index-expands`.",
    "word-spacing": 'Add a `shingle` filter with `"token_separator": ""` to the index analyzer of a sub-field.',
    "over-split": "Use `cjk_bigram` in place of single characters. Keep decompounders and n-grams out of the search "
    "analyzer.",
    "run-not-segmented": "Index with `cjk_bigram` and `output_unigrams: true`, and search with plain `cjk_bigram`. "
    "Thai needs the `thai` tokenizer.",
    "clitic-attached": "Add `elision` for French and Italian, `apostrophe` for Turkish, or an index-side "
    "`pattern_capture` for Arabic and Hebrew prefixes.",
    "term-dropped": "Review the `stop` and `length` filters. A language analyzer takes `stopwords: _none_`.",
    "no-terms": "Use the `standard` tokenizer, and review the `stop` and `length` filters.",
    "term-positions": "Search phrases in a sub-field without n-grams or split words, or set `search_quote_analyzer`.",
    "loose-match": "Set `operator: and`, and check `fuzziness`. Tokens at one position are alternatives even so.",
    "locale-analyzer": "Name no `analyzer` in the query, and search every language's field with `multi_match`.",
    "locale-filter": "Search every language's field with `multi_match`, and move the locale from `filter` to `should`.",
    "matches-everything": "Set `zero_terms_query: none`, and `minimum_should_match: 1` in a `bool` that has a "
    "`filter`.",
    "query-rejected": "Pass typed text to `match` or `simple_query_string`, never to `query_string`.",
    "document-rejected": "Set `ignore_above` on keyword fields: a term may have at most 32,766 bytes.",
}
