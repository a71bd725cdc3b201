# An exact and a folded field, filled by conformance/setups/search_text.py, which needs only the standard library.
# To see the files: conformance profile tantivy recommended --out DIR
generate: conformance.setups.embedded:tantivy
