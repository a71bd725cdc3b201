"""What mends each cause on Meilisearch. Its tokenizer has few settings, so most remedies are the application's."""

from conformance.model.remedy import Remedies, Remedy

_BOTH_SIDES = "in the application, on documents and on queries (`prepare_document` and `prepare_query`)."
_NAME_IT = "name the language in `localizedAttributes` and in the search's `locales`."
_PARTS = "parts to a further searchable attribute."

REMEDIES: Remedies = {
    "locale-casing": [
        Remedy(f"Newer versions fold ı to i in Turkish: {_NAME_IT} Or lowercase the text {_BOTH_SIDES}", lang="tr"),
        f"No setting chooses the casing rules. Lowercase the text by its language's rules {_BOTH_SIDES}",
    ],
    "apostrophe": "Add the other forms of the apostrophe, such as ʼ and ´, to `separatorTokens`.",
    "punctuation-attached": "Add the sign to `separatorTokens`, or take it out of `nonSeparatorTokens`.",
    "accent-not-folded": [
        Remedy(f"Newer versions fold ı to i in Turkish: {_NAME_IT} Or fold it {_BOTH_SIDES}", lang="tr"),
        Remedy(f"From version 1.9, æ and œ are folded to ae and oe. Fold other letters {_BOTH_SIDES}", texts="[æœ]"),
        f"Combining accents are dropped, but few other letters are folded. Fold those such as ß, ø and ł {_BOTH_SIDES}",
    ],
    "spelling-variant": "List the spellings in `synonyms`, in both directions.",
    "over-folded": [
        Remedy(f"Newer versions keep å, ä and ö in Swedish: {_NAME_IT}", lang="sv"),
        "No setting keeps these accents. Order equal hits in the application, by their exact spelling.",
    ],
    "compound-not-split": [
        Remedy(f"Newer versions split German compounds: {_NAME_IT} Or write the {_PARTS}", lang="de"),
        f"Write a compound's {_PARTS}",
    ],
    "run-not-segmented": "List the words in `dictionary`. From version 1.10, name the language in "
    "`localizedAttributes` and in the search's `locales`.",
    "clitic-attached": "Write each word without its prefixes to a further searchable attribute.",
    "stemming": "There is no stemmer. Write stems to a further searchable attribute, or list the forms in `synonyms`.",
    "term-dropped": "Review `stopWords`.",
    "no-terms": "Review `stopWords` and `separatorTokens`.",
    "loose-match": [
        Remedy(
            "A different digit counts as a typo. Set `typoTolerance.disableOnNumbers` (from version 1.15), or "
            "raise `typoTolerance.minWordSizeForTypos`.",
            texts=r"^\d+\n",
        ),
        "Raise `typoTolerance.minWordSizeForTypos`, and end a finished query with a space, so that its "
        "last word is no prefix.",
    ],
    "matches-everything": "A query of separators or stop words alone returns every document. Review `stopWords`, "
    "and add signs that people search for to `nonSeparatorTokens`.",
    "markup": "Turn the HTML into text before indexing. Adding < and > to `separatorTokens` frees the "
    "words beside tags.",
    "symbol-dropped": "Add the sign to `nonSeparatorTokens`, or the name to `dictionary`.",
    "stop-word-required": "If it is a function word, add it to `stopWords`.",
}
