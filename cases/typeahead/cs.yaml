trap: typeahead
lang: cs
cases:
  - id: past-the-stem
    since: 2
    why: "Each keystroke must keep the hit, also inside the ending that a stemmer removes."
    document: "obchod s hračkami"
    prefixes: "hračkami"

  - id: past-fifteen-letters
    since: 2
    why: "A prefix still matches past the usual n-gram limit of 15 letters."
    mode: prefix
    document: "Konkurenceschopnost elektrotechnického průmyslu"
    match: ["konkurenceschopn", "ELEKTROTECHNICKÉH", "elektrotechnickeho"]
    no_match: ["konkurz"]
