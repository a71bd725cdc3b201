"""What mends each cause on MongoDB. A text index has no filters, so most remedies change the text in front of it."""

from conformance import Remedies, Remedy, Trait
from conformance.engines.mongodb.languages import NAME_OF_CODE

_KNOWN = ", ".join(NAME_OF_CODE)
_HAS_A_STEMMER = "|".join([*NAME_OF_CODE, "no", "nn"])
_OWN_LANGUAGE = (
    "Set the text's language on both sides: as the index's `default_language`, or else in each document's `language` "
    "field and as the query's `$language`."
)
_IN_A_COPY = "in a copy of the text that you index, and in the query"
_NO_STOP_WORDS = (
    "Each language drops its stop words, and the lists cannot be changed. To keep them, use the language `none` on "
    "both sides, which also stops stemming."
)
_QUOTED = (
    "A quoted word must stand in the text as it was typed, apart from case and accents. Send the words without quotes, "
    "and sort by `textScore`."
)
_IF_TURKISH = f"If it is set already, and I should also find i, replace ı with i {_IN_A_COPY}."
_DOTTED_CAPITAL = Remedy(
    f"Any language but `turkish` stores İ as a capital I, which no i finds. {_OWN_LANGUAGE}", lang="tr", texts="(?-i:İ)"
)

_REMEDIES: Remedies = {
    "sides-differ": "A query is read in its `$language`, or else in the index's `default_language`, and never in the "
    "document's. Send the language that the documents have in their `language` field as `$language`.",
    "locale-analyzer": "A query has one `$language`. Search once for each language and join the hits, or use the "
    "language `none` for all documents and queries.",
    "document-rejected": f"A document's `language` field must be `none` or one of {_KNOWN}, with no region. Set the "
    "index's `language_override` to another field, and write one of those there. A document's limit is 16 MB.",
    "query-rejected": f"`$language` must be `none` or one of {_KNOWN}, with no region. Send `none` for any other.",
    "locale-casing": [
        Remedy(f"Only the language `turkish` pairs I with ı. {_OWN_LANGUAGE} {_IF_TURKISH}", lang="tr"),
        f"Lowercase by the text's own language {_IN_A_COPY}. The language `turkish` turns every I into ı.",
    ],
    "case-not-folded": [
        _DOTTED_CAPITAL,
        f"Leave `$caseSensitive` out of the query. If it has none, lowercase {_IN_A_COPY}.",
    ],
    "accent-not-folded": [
        Remedy("Leave `$diacriticSensitive` out of the query.", when=Trait.KEEPS_ACCENTS),
        _DOTTED_CAPITAL,
        f"The index removes combining accents, and keeps letters such as ß, ø, ł and ı. Replace those {_IN_A_COPY}.",
    ],
    "over-folded": "The index removes accents and other marks in every language, `none` too, so ガ is カ and й is и. "
    "Set `$diacriticSensitive: true`, and search again without it if nothing is found.",
    "stemming": [
        Remedy(
            f"{_OWN_LANGUAGE} If it is set already, its stemmer does not know this form: cut off the endings "
            f"{_IN_A_COPY}.",
            lang=_HAS_A_STEMMER,
        ),
        f"MongoDB has no stemmer for this language. Use the language `none`, and cut off the endings {_IN_A_COPY}.",
    ],
    "over-stemming": f"{_OWN_LANGUAGE} The language `none` does not stem.",
    "term-dropped": _NO_STOP_WORDS,
    "no-terms": _NO_STOP_WORDS,
    "stop-word-required": f"{_OWN_LANGUAGE} Its stop words are then left out.",
    "symbol-dropped": f"Signs part words, so `C++` is `c`. Spell such names in letters, as `cplusplus`, {_IN_A_COPY}.",
    "run-not-segmented": "A text index takes a run without spaces for one word, in any language. Write each pair of "
    f"characters as a word {_IN_A_COPY}. `profile: recommended` has the code.",
    "compound-not-split": "A text index splits no compounds. Index the parts, or each word's ends, in another field.",
    "clitic-attached": "Index each word without its clitics too. `profile: recommended` has the code.",
    "part-of-word": "`$text` has no prefix search. Index each word's beginnings in another field.",
    "prefix-past-stem": "`$text` has no prefix search. Index each word's beginnings in another field.",
    "query-syntax": "In `$search`, a minus that starts a word excludes it, and quotes make a phrase. Remove both from "
    "the searcher's text.",
    "loose-match": "`$text` needs only one of its words. Sort by `textScore`, or put each word in quotes. All are then "
    "required, but only as they were typed.",
    "literal-word": _QUOTED,
    "field-not-searched": "Add the field to the text index. A collection has only one, so drop it and create it again.",
    "field-weights": "Raise the field's entry in the index's `weights`. That takes a new index.",
    "exact-word-not-first": "`textScore` counts a stem as much as the word. Rank the best hits again in the "
    "application, or use the language `none`.",
    "phrase-not-first": "`textScore` knows no positions. Search for the quoted phrase first, and then for its words.",
}

# The causes that each of the engine's own fixes is tried for.
TREATED_BY = {
    "language-override": ["document-rejected"],
    "own-language": [
        *("sides-differ", "stemming", "over-stemming", "stem-mismatch", "locale-casing", "term-dropped", "no-terms"),
        "case-not-folded",
        *("stop-word-required", "spelling-variant", "accent-not-folded", "document-rejected", "query-rejected"),
    ],
    "language-none": ["term-dropped", "no-terms", "over-stemming"],
    "any-case": ["case-not-folded"],
    "any-accents": ["accent-not-folded", "marks-kept"],
}


def remedies_for(*, quotes_words: bool) -> Remedies:
    if not quotes_words:
        return _REMEDIES
    return {
        **_REMEDIES,
        **dict.fromkeys(["stop-word-required", "every-word-required", "term-positions"], _QUOTED),
        "substring-match": "A quoted word is looked for as a substring, once another word has found the document. "
        "Check the hits for whole words in the application, or send the words without quotes.",
    }
