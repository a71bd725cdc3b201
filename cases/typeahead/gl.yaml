trap: typeahead
lang: gl
cases:
  - id: past-the-stem
    since: 2
    why: A half-typed word can be longer than the stem that the index holds.
    document: viaxeiros cansos
    prefixes: viaxeiros
