trap: typeahead
lang: nb
cases:
  - id: past-twenty-letters
    since: 2
    why: Every keystroke keeps the hit, past the stem and past an edge n-gram of twenty letters.
    document: forsikringsselskapene svarer
    prefixes: forsikringsselskapene

  - id: shared-first-letters
    since: 2
    why: A prefix matches in capitals, but not by its first letters alone.
    mode: prefix
    document: åpningstider i påsken
    match: [ÅPNINGST]
    no_match: [åpenbar]

  - id: inside-a-derivational-suffix
    since: 2
    why: "A word is still being typed halfway through a suffix that a stemmer removes whole."
    mode: prefix
    document: "bestilling mottatt"
    match: ["bestilli", "bestillin"]
