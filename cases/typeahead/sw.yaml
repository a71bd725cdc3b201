trap: typeahead
lang: sw
cases:
  - id: past-fifteen-letters
    since: 2
    why: Every keystroke keeps the hit, past an edge n-gram of fifteen letters.
    document: watakaochaguliwa kesho
    prefixes: watakaochaguliwa

  - id: shared-first-letters
    since: 2
    why: A prefix matches in capitals and after whole words, but not by its first letters alone.
    mode: prefix
    document: Serikali ya Tanzania
    match: [SERIK, serikali ya Tanz]
    no_match: [Sereng]
