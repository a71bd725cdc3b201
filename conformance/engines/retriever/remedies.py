"""What mends each cause in a retriever."""

from conformance.embedded.remedies import analyzer_remedies

# Hits come from `search`, so a change to `index_analyzer` or `query_analyzer` alone would mend nothing.
REMEDIES = analyzer_remedies("both `build` and its `search`", "`build` also index") | {
    "sides-differ": "Analyse with one function in `build` and its `search`, or declare the difference in `parity`."
}
