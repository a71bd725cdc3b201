# Known failures. They still run, and one that starts to pass must be removed.
# `python -m scripts.matrix --baselines` writes this file, and keeps each entry's `note`.
known:
  - {target: elasticsearch-recommended, case: inflection/gl/inflected-capitals, check: recall, query: galego, note: "The engine's stemmer gives these two forms of the word different stems."}
  - {target: elasticsearch-recommended, case: inflection/hi/verb-forms, check: recall, query: "लिखती", note: "The engine's stemmer gives these two forms of the word different stems."}
  - {target: elasticsearch-recommended, case: inflection/hu/endings-with-accents, check: recall, query: film, note: "This version gives the two forms no common term. OpenSearch 3 does."}
  - {target: elasticsearch-recommended, case: scripts/ka/mtavruli-capitals, check: self, query: "ᲡᲐᲥᲐᲠᲗᲕᲔᲚᲝ", note: "This version gives these capitals no term. OpenSearch 3 does."}
  - {target: elasticsearch-recommended, case: typeahead/gu/shared-first-letters, check: precision, query: "દવે", note: "The engine stems an unfinished word before it takes it as a prefix."}
version: 1
