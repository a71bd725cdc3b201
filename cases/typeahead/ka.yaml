trap: typeahead
lang: ka
cases:
  - id: past-the-stem
    since: 2
    why: "Each keystroke must keep the hit, also inside the endings."
    document: "ძველი სახლები"
    prefixes: "სახლები"
