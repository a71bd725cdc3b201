trap: typeahead
lang: fi
cases:
  - id: past-fifteen-letters
    since: 2
    why: Every keystroke keeps the hit, through the stacked endings and past an edge n-gram of fifteen letters.
    document: kirjakaupoissamme nyt
    prefixes: kirjakaupoissamme

  - id: shared-first-letters
    since: 2
    why: A prefix matches in capitals, but not by its first letters alone.
    mode: prefix
    document: äänestys alkaa
    match: [ÄÄNES]
    no_match: [äänit]
