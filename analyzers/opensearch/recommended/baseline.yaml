# Known failures. They still run, and one that starts to pass must be removed.
# `conformance check --update-baseline` writes this file, and keeps each entry's `note`.
known:
  - {target: opensearch-recommended, case: compounds/de/substring-across-the-seam, check: precision, query: "Ente", note: "dictionary_decompounder finds any listed word inside another. The hyphenation decompounder needs a file on the server."}
version: 1
