trap: typeahead
lang: lv
cases:
  - id: past-the-stem
    since: 2
    why: "Each keystroke must keep the hit, also inside the ending that a stemmer removes."
    document: "dāvanas bērniem"
    prefixes: "bērniem"
