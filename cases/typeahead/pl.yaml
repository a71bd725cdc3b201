trap: typeahead
lang: pl
cases:
  - id: past-the-stem
    since: 2
    why: "Each keystroke must keep the hit, also inside the ending that a stemmer removes."
    document: "sklep z rowerami"
    prefixes: "rowerami"

  - id: past-fifteen-letters
    since: 2
    why: "A prefix still matches past the usual n-gram limit of 15 letters."
    mode: prefix
    document: "Odpowiedzialność przedsiębiorstwa"
    match: ["przedsiębiorstw", "przedsiębiorstwa", "ODPOWIEDZIALNOŚ"]
    no_match: ["przedszk"]
