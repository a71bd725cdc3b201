# Known failures. They still run, and one that starts to pass must be removed.
# `conformance check --update-baseline` writes this file, and keeps each entry's `note`.
known:
  - {target: solr-recommended, case: compounds/de/substring-across-the-seam, check: precision, query: "Ente", note: "dictionaryCompoundWord finds any listed word inside another. The hyphenation filter needs a pattern file that Solr does not ship."}
version: 1
