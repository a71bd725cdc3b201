"""The fixes that engines share by name. Each cause in `checks/causes/` lists those that treat it."""

from collections.abc import Container
from typing import NamedTuple


class KnownFix(NamedTuple):
    """What a fix does, and what kind it is. `Fix` explains the kinds."""

    summary: str
    is_edit: bool = False
    is_generated: bool = False
    changes_policy: bool = False
    is_trade_off: bool = False


# A fixer picks those that it can apply.
FIXES = {
    "same-preparation": KnownFix("run documents and queries through the same prepare_* code"),
    "same-analysis": KnownFix("analyse queries as documents are analysed"),
    "missing-filters": KnownFix("give queries the folding and stemming filters that only documents get"),
    "articles": KnownFix("drop the language's articles before an apostrophe"),
    "format-characters": KnownFix("drop soft hyphens, joiners and direction marks"),
    "curly-apostrophes": KnownFix("read a curly apostrophe as a straight one"),
    "cjk-width": KnownFix("fold full-width letters and half-width kana"),
    "language-filters": KnownFix("apply the engine's filter for the language's spellings"),
    "ascii-folding": KnownFix("find Latin letters without their accents"),
    "unicode-folding": KnownFix("fold accents, case and width with ICU"),
    "combining-accents": KnownFix("fold accents that are written as combining marks too"),
    "language-stemmer": KnownFix("add the engine's stemmer for the language"),
    "invisible-characters": KnownFix("drop invisible characters"),
    "apostrophe-forms": KnownFix("read every shape of apostrophe as one"),
    "width": KnownFix("spell out width forms, ligatures and presentation forms"),
    "normal-form": KnownFix("give each letter one encoding"),
    "marks": KnownFix("drop marks that writers may leave out"),
    "marks-in-words": KnownFix("count combining marks as part of a word"),
    "casing": KnownFix("lowercase by the language's own rule"),
    "digits": KnownFix("read every script's digits as 0-9"),
    "cjk-bigrams": KnownFix("index bigrams of Chinese, Japanese and Korean text"),
    "exact-field": KnownFix("rank the searcher's own spelling first"),
    "turkic-ranking": KnownFix("let the Turkic reading of I outweigh the other languages' fields"),
    "plugin-words": KnownFix("also index the words that the cluster's plugin for the language finds"),
    "icu-folding": KnownFix("also search in ICU's folding, with Han and kana in one form"),
    "syllable-pairs": KnownFix("also index bigrams of Khmer, Lao and Burmese syllables", is_generated=True),
    "keyword-words": KnownFix("also search the words of a keyword field"),
    "thai-words": KnownFix("also index Thai words, as the engine's dictionary finds them"),
    "folding": KnownFix("also search without accents"),
    "greek-accents": KnownFix("also search without Greek accents"),
    "arabic-letters": KnownFix("treat the variants of Arabic letters as one"),
    "apostrophes": KnownFix("also index a word without what an apostrophe attaches"),
    "clitics": KnownFix("also index Arabic and Hebrew words without their prefixes", is_generated=True),
    "spelling-variants": KnownFix("treat the language's stand-in spellings as one"),
    "stemming": KnownFix("also search the language's stems"),
    "language-rules": KnownFix("apply the language's own endings and spellings", is_generated=True),
    "compounds": KnownFix("also index the parts of compounds", is_generated=True),
    "every-language": KnownFix("search every language's fields in every locale", changes_policy=True),
    "exact-and-folded": KnownFix(
        "also search exact and folded terms, bigrams and words without their clitics", is_generated=True
    ),
    # Edits are tried in this order, which has the least change to what is found first.
    "analyze-wildcard": KnownFix("analyse the words that have a wildcard", is_edit=True),
    "analysed-query": KnownFix("send the words through the field's analyzer", is_edit=True),
    "forgiving-syntax": KnownFix("take typed text with a parser that refuses none", is_edit=True),
    "no-terms-no-hits": KnownFix("find nothing for a query without terms", is_edit=True),
    "cross-fields": KnownFix("let each word of the query be in any of the fields", is_edit=True),
    "word-by-word": KnownFix("look for each word of the query in all the fields", is_edit=True),
    "whole-query": KnownFix("analyse the query as a whole, and not a word at a time", is_edit=True),
    "optional-stop-words": KnownFix("do not require a word that some of the fields drop", is_edit=True),
    "loose-synonyms": KnownFix("do not ask for a synonym's words as a phrase", is_edit=True),
    "named-language": KnownFix("tell the engine the language, which it otherwise guesses", is_edit=True),
    "value-gap": KnownFix("keep a phrase from running from one value into the next", is_edit=True),
    "steady-offsets": KnownFix("keep the offsets of split words in order", is_edit=True),
    "search-analyzer": KnownFix("cut only documents into n-grams, and keep their whole words", is_edit=True),
    "whole-words": KnownFix("keep the whole word beside its n-grams", is_edit=True),
    "gram-sizes": KnownFix("index a word's beginnings from 1 to 30 letters", is_edit=True, is_trade_off=True),
    "matching-sides": KnownFix("give queries the filters that documents get", is_edit=True),
    "lowercase-first": KnownFix("lowercase before the filters that look words up", is_edit=True),
    "split-before-lowercase": KnownFix("split words while they have their capitals", is_edit=True),
    "synonyms-first": KnownFix("apply synonyms before stop words and stems", is_edit=True),
    "stop-words-first": KnownFix("drop stop words before folding and stemming", is_edit=True),
    "fold-before-stemming": KnownFix("fold accents before stemming", is_edit=True),
    "fold-after-stemming": KnownFix("fold accents after stemming", is_edit=True),
    "grams-last": KnownFix("cut n-grams after the filters that change letters", is_edit=True),
    "query-time-synonyms": KnownFix("apply synonyms to queries alone, as a graph", is_edit=True),
    "split-at": KnownFix("end a word at one sign", is_edit=True),
    "normalizer": KnownFix("lowercase a keyword field", is_edit=True),
    "folding-normalizer": KnownFix("lowercase a keyword field, and fold its accents", is_edit=True),
    "collation": KnownFix("lowercase by Unicode's rules, whatever the database's locale", is_edit=True),
    "no-limits": KnownFix("stop dropping or cutting words and values by length", is_edit=True, is_trade_off=True),
    "strip-markup": KnownFix("read HTML as its text", is_edit=True, changes_policy=True),
    "own-stop-words": KnownFix("use the language's own stop words", is_edit=True),
    "own-stemmer": KnownFix("use the language's own stemmer", is_edit=True),
    "elision": KnownFix("drop the article before an apostrophe", is_edit=True),
    "script-variants": KnownFix("give the script's variant letters one spelling", is_edit=True),
    "icu-normal-form": KnownFix("give each letter one encoding, with ICU", is_edit=True),
    "icu-words": KnownFix("find words with ICU's dictionaries", is_edit=True),
    "symbols": KnownFix("index emoji and other symbols", is_edit=True),
    "all-accents": KnownFix("fold every accent of a Latin letter", is_edit=True),
    "word-tokenizer": KnownFix("split text into words, in place of your tokenizer's tokens", is_edit=True),
    "split-punctuation": KnownFix("end a word at the dots and signs inside a name", is_edit=True, is_trade_off=True),
    "symbol-names": KnownFix("keep the + and # that end a name", is_edit=True, is_trade_off=True),
    "digit-boundaries": KnownFix("split between digits and letters", is_edit=True, is_trade_off=True),
    "case-boundaries": KnownFix("also index the words of a camelCase name", is_edit=True, is_trade_off=True),
    "optional-hyphens": KnownFix("also index a hyphenated word as one", is_edit=True, is_trade_off=True),
    "optional-apostrophes": KnownFix(
        "find a word that is typed without its apostrophe", is_edit=True, is_trade_off=True
    ),
    "unstemmed-too": KnownFix("keep each word beside its stem", is_edit=True),
    "stop-word-queries": KnownFix("search for stop words where a query has no others", is_edit=True),
    "no-stop-words": KnownFix("keep stop words", is_edit=True, is_trade_off=True),
    "lighter-stemmer": KnownFix("use a lighter stemmer", is_edit=True, is_trade_off=True),
    "plural-stemmer": KnownFix("stem little more than plurals", is_edit=True, is_trade_off=True),
    "fuller-stemmer": KnownFix("use the language's Snowball stemmer", is_edit=True, is_trade_off=True),
    "no-stemmer": KnownFix("stop stemming", is_edit=True, is_trade_off=True),
    "no-folding": KnownFix("keep accents", is_edit=True, is_trade_off=True),
    "invisible-breaks": KnownFix("end a word at a control character or an invisible break", is_edit=True),
    "no-accents": KnownFix("drop accents from documents and queries", is_edit=True),
    "spelt-out-letters": KnownFix(
        "spell ä, ö, ü, å and ø as two letters, in documents and queries", is_edit=True, is_trade_off=True
    ),
    "attached-words": KnownFix("drop the article, particle or possessive that is written onto a word", is_edit=True),
    "prefixes": KnownFix("also index Arabic and Hebrew words without their commonest prefixes", is_edit=True),
    "letter-pairs": KnownFix("index pairs of Thai, Lao, Khmer and Burmese letters", is_edit=True),
    "ascii-letters": KnownFix(
        "spell other letters in ASCII, for an engine that drops them", is_edit=True, is_trade_off=True
    ),
    "symbol-words": KnownFix("spell each emoji or other symbol as a word", is_edit=True),
    "quoted-words": KnownFix("quote each typed word, so that none is read as syntax", is_edit=True),
    "escaped-syntax": KnownFix("read typed signs as text, and not as operators or wildcards", is_edit=True),
    "literal-wildcards": KnownFix(
        "replace LIKE's wildcards with signs that look like them", is_edit=True, is_trade_off=True
    ),
    "query-stop-words": KnownFix("leave function words out of a query that has other words", is_edit=True),
    "light-stems": KnownFix("cut off the language's commonest endings", is_edit=True, is_trade_off=True),
    "every-letter": KnownFix("keep every script's letters at the ends of a word", is_edit=True),
    "prefix-search": KnownFix("let a typed word find the words that start with it", is_edit=True, changes_policy=True),
    "any-order": KnownFix(
        "let a query's words stand anywhere, and not only as a phrase", is_edit=True, is_trade_off=True
    ),
    "keep-positions": KnownFix("store the positions and weights that ranking and phrases need", is_edit=True),
    "plain-rank": KnownFix("rank by the query that finds the hits", is_edit=True, is_trade_off=True),
    "shorter-first": KnownFix("rank a short text before a long one", is_edit=True, is_trade_off=True),
    "length-ignored": KnownFix("stop counting a field's length in its score", is_edit=True, changes_policy=True),
    "word-ends": KnownFix("let a typed word find the words that end with it", is_edit=True, changes_policy=True),
    "substring-search": KnownFix("let a typed word find the words that hold it", is_edit=True, changes_policy=True),
    "number-words": KnownFix("put a letter on each side of a number, so that it is kept as a word", is_edit=True),
    "short-words": KnownFix(
        "lengthen words of one or two letters, so that they are kept", is_edit=True, is_trade_off=True
    ),
    "whole-word-first": KnownFix("rank a whole word before the words that start with it", is_edit=True),
    "phrase-first": KnownFix("rank the typed phrase before its words apart", is_edit=True),
    "plain-words": KnownFix("read the query as words, with no operators", is_edit=True, changes_policy=True),
    "typed-phrases": KnownFix("read words in quotes as a phrase", is_edit=True, changes_policy=True),
    "scored-words": KnownFix("let the words' own score count", is_edit=True, changes_policy=True),
    "summed-fields": KnownFix("let a hit in a further field add to the score", is_edit=True, changes_policy=True),
    "no-least-score": KnownFix("keep the hits that score little", is_edit=True, changes_policy=True),
    "highlight-searched-fields": KnownFix("highlight every searched field", is_edit=True, changes_policy=True),
    "highlight-any-match": KnownFix("mark a word whichever field it was found in", is_edit=True, changes_policy=True),
    "highlight-whole-text": KnownFix("let the highlighter read all of a text", is_edit=True, changes_policy=True),
    "whole-last-word": KnownFix("stop taking the last word for a word's beginning", is_edit=True, changes_policy=True),
    "no-typos-in-numbers": KnownFix("stop matching numbers with a digit changed", is_edit=True, changes_policy=True),
    "typos": KnownFix("match words with a letter changed", is_edit=True, changes_policy=True),
    "most-words": KnownFix("let one word of three or more be missing", is_edit=True, changes_policy=True),
    "any-word": KnownFix("find a text that has only some of the query's words", is_edit=True, changes_policy=True),
    "no-typos": KnownFix("stop matching words with a letter changed", is_edit=True, changes_policy=True),
    "every-word": KnownFix("require every word of the query", is_edit=True, changes_policy=True),
}


def edits_in_order(names: Container[str]) -> list[str]:
    """Returns the edits among these names, in the order in which they are tried."""
    return [name for name, fix in FIXES.items() if fix.is_edit and name in names]
