trap: typeahead
lang: sv
cases:
  - id: past-fifteen-letters
    since: 2
    why: Every keystroke keeps the hit, past the stem and past an edge n-gram of fifteen letters.
    document: undersökningarna fortsätter
    prefixes: undersökningarna

  - id: shared-first-letters
    since: 2
    why: A prefix matches in capitals, but not by its first letters alone.
    mode: prefix
    document: öppettider i sommar
    match: [ÖPPETT]
    no_match: [öppning]

  - id: inside-a-derivational-suffix
    since: 2
    why: "A word is still being typed halfway through a suffix that a stemmer removes whole."
    mode: prefix
    document: "beställning mottagen"
    match: ["beställni", "beställnin"]
