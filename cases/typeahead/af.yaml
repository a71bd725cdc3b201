trap: typeahead
lang: af
cases:
  - id: past-the-stem
    since: 2
    why: Every keystroke keeps the hit, also inside the diminutive and plural endings.
    document: hondjies te koop
    prefixes: hondjies
