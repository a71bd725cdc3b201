trap: typeahead
lang: da
cases:
  - id: past-twenty-letters
    since: 2
    why: Every keystroke keeps the hit, past the stem and past an edge n-gram of twenty letters.
    document: forsikringsselskaberne svarer
    prefixes: forsikringsselskaberne

  - id: shared-first-letters
    since: 2
    why: A prefix matches in capitals, but not by its first letters alone.
    mode: prefix
    document: åbningstider i julen
    match: [ÅBNINGST]
    no_match: [åbenbar]

  - id: inside-a-derivational-suffix
    since: 2
    why: "A word is still being typed halfway through a suffix that a stemmer removes whole."
    mode: prefix
    document: "bestilling modtaget"
    match: ["bestilli", "bestillin"]
