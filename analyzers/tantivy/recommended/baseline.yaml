# Known failures. They still run, and one that starts to pass must be removed.
# `conformance check --update-baseline` writes this file, and keeps each entry's `note`.
known:
  - {target: tantivy-recommended, case: arabic/ar/phrase-after-clitic, check: recall, query: "كرة القدم", note: "A term has a position of its own here, so a word without its prefix stands after the text and starts no phrase."}
  - {target: tantivy-recommended, case: hebrew/he/phrase-after-clitic, check: recall, query: "תל אביב", note: "A term has a position of its own here, so a word without its prefix stands after the text and starts no phrase."}
  - {target: tantivy-recommended, case: stop-words/ar/phrase-across-preposition, check: recall, query: "مزرعة في إربد", note: "A term has a position of its own here, so a word without its prefix stands after the text and starts no phrase."}
version: 1
