trap: typeahead
lang: tl
cases:
  - id: past-the-stem
    since: 2
    why: Every keystroke keeps the hit, also inside the suffix.
    document: paaralan sa Cebu
    prefixes: paaralan
