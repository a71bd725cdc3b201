# Known failures. They still run, and one that starts to pass must be removed.
# `conformance check --update-baseline` writes this file, and keeps each entry's `note`.
known:
  - {target: opensearch-recommended, case: inflection/gl/inflected-capitals, check: recall, query: "galego", note: "The engine's stemmer gives these two forms of the word different stems."}
  - {target: opensearch-recommended, case: inflection/hi/verb-forms, check: recall, query: "लिखती", note: "The engine's stemmer gives these two forms of the word different stems."}
  - {target: opensearch-recommended, case: typeahead/gu/shared-first-letters, check: precision, query: "દવે", note: "The engine stems an unfinished word before it takes it as a prefix."}
version: 1
