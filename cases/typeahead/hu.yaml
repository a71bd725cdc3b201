trap: typeahead
lang: hu
cases:
  - id: past-fifteen-letters
    since: 2
    why: Every keystroke keeps the hit, through the stacked endings and past an edge n-gram of fifteen letters.
    document: szolgáltatásainkról röviden
    prefixes: szolgáltatásainkról

  - id: shared-first-letters
    since: 2
    why: A prefix matches in capitals and without its accent, but not by its first letters alone.
    mode: prefix
    document: étterem a téren
    match: [ÉTTE, etter]
    no_match: [étkez]
