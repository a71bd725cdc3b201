trap: typeahead
lang: az
cases:
  - id: past-the-stem
    since: 2
    why: A half-typed ending makes the query longer than the stem.
    document: yeni xəbərləri oxu
    prefixes: xəbərləri
