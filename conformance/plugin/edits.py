"""The edits of a user's own setup that engines share by name. Each is tried alone, before any new field."""

from collections.abc import Collection, Container

from conformance.plugin.fixer import Fix

# An edit's name, what it does, and the causes that it treats. The least change to what is found comes first.
_EDITS = {
    "analyze-wildcard": ("analyse the words that have a wildcard", "sides-differ punctuation-attached word-spacing"),
    "analysed-query": ("send the words through the field's analyzer", "sides-differ case-not-folded"),
    "forgiving-syntax": ("take typed text with a parser that refuses none", "query-rejected"),
    "no-terms-no-hits": ("find nothing for a query without terms", "matches-everything"),
    "steady-offsets": ("keep the offsets of split words in order", "document-rejected"),
    "search-analyzer": ("cut only documents into n-grams, and keep their whole words", "query-ngrams loose-match"),
    "whole-words": ("keep the whole word beside its n-grams", "ngram-limit term-dropped no-terms document-cut"),
    "gram-sizes": ("index a word's beginnings from 1 to 30 letters", "ngram-limit term-dropped no-terms"),
    "matching-sides": ("give queries the filters that documents get", "sides-differ case-not-folded accent-not-folded"),
    "lowercase-first": (
        "lowercase before the filters that look words up",
        "case-not-folded locale-casing term-dropped clitic-attached stop-word-required synonym-not-applied stemming",
    ),
    "split-before-lowercase": ("split words while they have their capitals", "word-spacing"),
    "synonyms-first": ("apply synonyms before stop words and stems", "synonym-not-applied definition-refused"),
    "stop-words-first": ("drop stop words before folding and stemming", "term-dropped stop-word-required no-terms"),
    "fold-before-stemming": ("fold accents before stemming", "accent-not-folded"),
    "fold-after-stemming": ("fold accents after stemming", "stemming"),
    "grams-last": ("cut n-grams after the filters that change letters", "ngram-limit accent-not-folded sides-differ"),
    "query-time-synonyms": (
        "apply synonyms to queries alone, as a graph",
        "synonym-not-applied term-positions position-hole loose-match",
    ),
    "normalizer": ("lowercase a keyword field", "case-not-folded"),
    "folding-normalizer": ("lowercase a keyword field, and fold its accents", "accent-not-folded case-not-folded"),
    "collation": ("lowercase by Unicode's rules, whatever the database's locale", "case-not-folded"),
    "no-limits": (
        "stop dropping or cutting words and values by length",
        "document-cut term-dropped no-terms over-stemming",
    ),
    "strip-markup": ("read HTML as its text", "markup"),
    "own-stop-words": ("use the language's own stop words", "term-dropped stop-word-required no-terms"),
    "own-stemmer": ("use the language's own stemmer", "stemming over-stemming"),
    "elision": ("drop the article before an apostrophe", "clitic-attached"),
    "script-variants": (
        "give the script's variant letters one spelling",
        "letter-variant script-conversion normal-form",
    ),
    "icu-normal-form": ("give each letter one encoding, with ICU", "normal-form width invisible-character"),
    "icu-words": ("find words with ICU's dictionaries", "run-not-segmented"),
    "symbols": ("index emoji and other symbols", "symbol-dropped no-terms"),
    "all-accents": ("fold every accent of a Latin letter", "accent-not-folded"),
    "word-tokenizer": (
        "split text into words, in place of your tokenizer's tokens",
        "punctuation-attached ngram-limit document-rejected split-at-mark case-not-folded no-terms query-ngrams",
    ),
    "split-punctuation": ("end a word at the dots and signs inside a name", "punctuation-attached word-spacing"),
    "symbol-names": ("keep the + and # that end a name", "symbol-dropped"),
    "digit-boundaries": ("split between digits and letters", "word-spacing"),
    "case-boundaries": ("also index the words of a camelCase name", "word-spacing compound-not-split"),
    "optional-hyphens": ("also index a hyphenated word as one", "word-spacing"),
    "optional-apostrophes": ("find a word that is typed without its apostrophe", "apostrophe"),
    "unstemmed-too": ("keep each word beside its stem", "prefix-past-stem stemming"),
    "stop-word-queries": ("search for stop words where a query has no others", "term-dropped no-terms"),
    "no-stop-words": ("keep stop words", "term-dropped no-terms position-hole term-positions"),
    "lighter-stemmer": ("use a lighter stemmer", "over-stemming"),
    "plural-stemmer": ("stem little more than plurals", "over-stemming"),
    "fuller-stemmer": ("use the language's Snowball stemmer", "stemming"),
    "no-stemmer": ("stop stemming", "over-stemming"),
    "no-folding": ("keep accents", "over-folded"),
    "no-typos": ("stop matching words with a letter changed", "loose-match"),
    "every-word": ("require every word of the query", "loose-match"),
}


def edit(name: str, languages: Collection[str] | None = None) -> Fix:
    summary, causes = _EDITS[name]
    return Fix(name, languages, summary=summary, causes=causes.split(), is_edit=True)


def in_order(names: Container[str]) -> list[str]:
    return [name for name in _EDITS if name in names]
