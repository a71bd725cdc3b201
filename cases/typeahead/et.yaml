trap: typeahead
lang: et
cases:
  - id: past-the-stem
    since: 2
    why: Every keystroke keeps the hit, also inside the case ending.
    document: majadesse toodud
    prefixes: majadesse
