trap: typeahead
lang: de
cases:
  - id: past-twenty-letters
    since: 2
    why: Every keystroke keeps the hit, past the largest edge n-gram and past the stem.
    document: Geschwindigkeitskontrollen am Montag
    prefixes: Geschwindigkeitskontrollen

  - id: shared-first-letters
    since: 2
    why: A prefix matches in capitals and past the stem, but not by its first letters alone.
    mode: prefix
    document: Überweisungen prüfen
    match: [ÜBERW, Überweisunge]
    no_match: [Übernach]

  - id: inside-a-derivational-suffix
    since: 2
    why: "A word is still being typed halfway through a suffix that a stemmer removes whole."
    mode: prefix
    document: "Reklamation einreichen"
    match: ["Reklamati", "Reklamatio"]
