trap: typeahead
lang: hr
cases:
  - id: past-the-stem
    since: 2
    why: "Each keystroke must keep the hit, also inside the ending that a stemmer removes."
    document: "putovanje vlakom"
    prefixes: "vlakom"
