"""Every cause: one sentence for the reader, and the remedy for a backend that has none of its own."""

from typing import NamedTuple


class Cause(NamedTuple):
    explanation: str
    remedy: str


CAUSES = {
    "sides-differ": Cause(
        "Documents and queries are analysed differently, so the same word gives different terms.",
        "Run both sides through one analyzer. If they differ on purpose, declare it with `parity` and `reason`.",
    ),
    "locale-casing": Cause(
        "I and İ are lowercased by the wrong language's rule: Turkish and Azerbaijani pair I with ı, and İ with i.",
        "For these languages, turn I into ı and İ into i before lowercasing, on both sides.",
    ),
    "case-not-folded": Cause(
        "Capital and small forms of a letter give different terms.",
        "Apply Unicode case folding on both sides, before stop words and stemming.",
    ),
    "normal-form": Cause(
        "Text that reads the same is encoded differently, as with decomposed accents or ligatures.",
        "Bring text to NFKC before it is tokenized, on both sides.",
    ),
    "width": Cause(
        "Full-width and half-width characters do not meet their usual forms.",
        "Bring text to NFKC before it is tokenized, on both sides.",
    ),
    "digits-not-folded": Cause(
        "The digits of different scripts, such as ٢ and 2, give different terms.",
        "Map every decimal digit to 0-9 on both sides.",
    ),
    "marks-kept": Cause(
        "Optional marks (Arabic vowels, Hebrew points, the tatweel, stress accents) stay in the term.",
        "Remove those marks on both sides. Keep the marks of kana, Thai and Indic scripts, which spell the word.",
    ),
    "split-at-mark": Cause(
        "The tokenizer ends a word at a combining mark, so the word falls into fragments.",
        "Count combining marks as part of a word, and remove Arabic and Hebrew vowel marks before tokenizing.",
    ),
    "invisible-character": Cause(
        "A soft hyphen, joiner or other invisible character splits the word or stays in its term.",
        "Remove default-ignorable code points before tokenizing, on both sides.",
    ),
    "apostrophe": Cause(
        "An apostrophe, geresh or gershayim is typed in another shape, or left out, and the terms differ.",
        "Map every shape of apostrophe to one before tokenizing, and index the word without it too.",
    ),
    "punctuation-attached": Cause(
        "Punctuation or a symbol beside the word became part of its term.",
        "Tokenize at Unicode word boundaries, and turn symbols such as ™ into spaces first.",
    ),
    "accent-not-folded": Cause(
        "A word typed without its accents, or with stand-ins such as ss and ue, does not meet the full spelling.",
        "Search a second, accent-folded field beside the exact one.",
    ),
    "letter-variant": Cause(
        "Forms of one letter that writers use for each other, such as أ and ا or ی and ي, give different terms.",
        "Map the script's letter variants to one form on both sides.",
    ),
    "spelling-variant": Cause(
        "The word has two accepted spellings, as with Hebrew vowel letters or a final Japanese ー.",
        "Use a morphological analyzer for the language, or list the spellings as synonyms.",
    ),
    "script-conversion": Cause(
        "The query is in another script than the document: simplified or traditional Han, the other kana, or Latin.",
        "Convert both sides to one script, for instance with an ICU transform.",
    ),
    "over-folded": Cause(
        "Two different words are folded into one term.",
        "Keep an exact field beside the folded one and weigh it higher. Never strip kana, Thai or Indic marks.",
    ),
    "compound-not-split": Cause(
        "A compound is indexed whole, so its parts do not find it.",
        "Index the parts beside the whole word with a decompounder, on the index side only.",
    ),
    "word-spacing": Cause(
        "One side writes as one word what the other writes as several.",
        "Index neighbouring words joined together as well, or list the two spellings as synonyms.",
    ),
    "over-split": Cause(
        "A word is cut into pieces that are not words here, and the pieces match other text.",
        "Require a word's pieces in order, split only at index time, and weigh a field of whole words higher.",
    ),
    "run-not-segmented": Cause(
        "Text without spaces is not cut where the query's word begins and ends.",
        "Index single characters and overlapping pairs, and query by pairs.",
    ),
    "clitic-attached": Cause(
        "An article, preposition, particle or suffix that is written onto the word stays in its term.",
        "Index the word without its clitics beside the full word.",
    ),
    "stemming": Cause(
        "Forms of one word get different stems, or different words get the same one.",
        "Use the language's own stemmer on both sides, and search an unstemmed field beside it.",
    ),
    "term-dropped": Cause(
        "A word gave no term: it is a stop word, too short, too long, or of characters that the tokenizer skips.",
        "Review the stop words, the length limits and the characters that count as part of a word.",
    ),
    "no-terms": Cause(
        "The text gave no terms at all.",
        "Use a tokenizer that keeps the letters of every script, and review the stop words and length limits.",
    ),
    "term-positions": Cause(
        "The terms agree, but their positions do not line up as the phrase needs.",
        "Give added terms the position of the word that they came from, or search phrases in a field without them.",
    ),
    "loose-match": Cause(
        "The document is returned though it lacks some of the query's terms.",
        "Require every term, and check for fuzzy, prefix or synonym expansion in the query.",
    ),
    "locale-analyzer": Cause(
        "The query is analysed in the searcher's language and the document in its own, so their terms differ.",
        "Give each language a field, and analyse the query for each field with that field's analyzer.",
    ),
    "locale-filter": Cause(
        "The searcher's locale decides which documents or fields are searched, so other languages are out of reach.",
        "Search every language's field, and use the locale to boost, never to filter.",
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
    "drift": Cause(
        "The index-time terms have changed since the snapshot, so the live index no longer agrees with new queries.",
        "Reindex, then run `conformance check --update-snapshot`.",
    ),
    "unknown": Cause(
        "The texts and terms show no cause that is known.",
        "Compare the two sides with `conformance explain DOCUMENT QUERY --lang L`.",
    ),
}
