trap: typeahead
lang: eu
cases:
  - id: past-the-stem
    since: 2
    why: Every keystroke keeps the hit, also inside the stacked endings.
    document: herrietako jaiak
    prefixes: herrietako
