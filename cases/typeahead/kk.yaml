trap: typeahead
lang: kk
cases:
  - id: past-the-stem
    since: 2
    why: A half-typed ending makes the query longer than the stem.
    document: жаңа оқушылар
    prefixes: оқушылар
