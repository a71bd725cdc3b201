trap: typeahead
lang: lo
cases:
  - id: half-typed-word
    since: 2
    why: "A half-typed word must find the whole, and one that only starts alike must not."
    level: should
    mode: prefix
    document: "ໂທລະສັບ"
    match: ["ໂທ", "ໂທລະ", "ໂທລະສັບ"]
    no_match: ["ໂທລະພາບ"]
