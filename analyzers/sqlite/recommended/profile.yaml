# An exact, a folded and a stemmed field, filled by a generated search_text.py.
# To see the files: conformance profile sqlite recommended --out DIR
generate: conformance.engines.sqlite.profile:generate
