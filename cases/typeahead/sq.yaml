trap: typeahead
lang: sq
cases:
  - id: past-the-stem
    since: 2
    why: A half-typed ending makes the query longer than the stem.
    document: lajmeve të fundit
    prefixes: lajmeve
