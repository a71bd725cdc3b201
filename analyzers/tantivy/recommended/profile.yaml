# An exact and a folded field, filled by a generated search_text.py, which needs only the standard library.
# To see the files: conformance profile tantivy recommended --out DIR
generate: conformance.engines.embedded.profile:tantivy
