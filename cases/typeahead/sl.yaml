trap: typeahead
lang: sl
cases:
  - id: past-the-stem
    since: 2
    why: "Each keystroke must keep the hit, also inside the ending."
    document: "trgovina s knjigami"
    prefixes: "knjigami"
