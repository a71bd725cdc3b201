trap: typeahead
lang: sk
cases:
  - id: past-the-stem
    since: 2
    why: "Each keystroke must keep the hit, also inside the ending."
    document: "výlet s deťmi vlakom"
    prefixes: "vlakom"
