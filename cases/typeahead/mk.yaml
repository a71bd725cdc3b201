trap: typeahead
lang: mk
cases:
  - id: past-the-stem
    since: 2
    why: "Each keystroke must keep the hit, also inside the article."
    document: "излез од градот"
    prefixes: "градот"
