trap: typeahead
lang: ca
cases:
  - id: past-the-stem
    since: 2
    why: A half-typed word can be longer than the stem that the index holds.
    document: botigues obertes
    prefixes: botigues
