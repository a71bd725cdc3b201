trap: typeahead
lang: el
cases:
  - id: past-the-stem
    since: 2
    why: "Each keystroke must keep the hit, also inside the ending that a stemmer removes."
    document: "ύλη μαθημάτων"
    prefixes: "μαθημάτων"

  - id: past-fifteen-letters
    since: 2
    why: "A prefix still matches past the usual n-gram limit of 15 letters."
    mode: prefix
    document: "Ωτορινολαρυγγολόγος στη Λάρισα"
    match: ["ωτορινολαρυγγολό", "ΩΤΟΡΙΝΟΛΑΡΥΓΓΟΛΟΓΟ"]
