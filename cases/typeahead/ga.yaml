trap: typeahead
lang: ga
cases:
  - id: past-the-stem
    since: 2
    why: Every keystroke keeps the hit, also inside the plural ending.
    document: scoileanna nua
    prefixes: scoileanna
