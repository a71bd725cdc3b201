trap: typeahead
lang: af
cases:
  - id: past-the-stem
    since: 2
    why: Every keystroke keeps the hit, also inside the diminutive and plural endings.
    document: hondjies te koop
    prefixes: hondjies

  - id: inside-a-derivational-suffix
    since: 2
    why: "A word is still being typed halfway through a suffix that a stemmer removes whole."
    mode: prefix
    document: "bespreking bevestig"
    match: ["bespreki", "besprekin"]
