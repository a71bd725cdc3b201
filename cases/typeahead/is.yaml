trap: typeahead
lang: is
cases:
  - id: past-the-stem
    since: 2
    why: Every keystroke keeps the hit, also inside the suffixed article.
    document: bílarnir seldust
    prefixes: bílarnir
