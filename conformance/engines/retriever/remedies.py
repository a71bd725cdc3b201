"""What mends each cause in a retriever."""

from conformance.embedded.remedies import analyzer_remedies

# Hits come from `search`, so a change to `index_analyzer` or `query_analyzer` alone would mend nothing.
IN_ANY_LANGUAGE = {
    "sides-differ": "Analyse with one function in `build` and its `search`, or declare the difference in `parity`."
}
REMEDIES = analyzer_remedies("both `build` and its `search`", "`build` also index") | IN_ANY_LANGUAGE
