trap: typeahead
lang: nl
cases:
  - id: past-fifteen-letters
    since: 2
    why: Every keystroke keeps the hit, past the stem and past an edge n-gram of fifteen letters.
    document: tentoonstellingen in Leiden
    prefixes: tentoonstellingen

  - id: shared-first-letters
    since: 2
    why: A prefix matches in capitals and without its diaeresis, but not by its first letters alone.
    mode: prefix
    document: financiële planning
    match: [FINANCIE]
    no_match: [finale]

  - id: inside-a-derivational-suffix
    since: 2
    why: "A word is still being typed halfway through a suffix that a stemmer removes whole."
    mode: prefix
    document: "verzekering opzeggen"
    match: ["verzekeri", "verzekerin"]
