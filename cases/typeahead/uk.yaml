trap: typeahead
lang: uk
cases:
  - id: past-the-stem
    since: 2
    why: "Each keystroke must keep the hit, also inside the ending that a lemmatiser removes."
    document: "торгівля меблями"
    prefixes: "меблями"

  - id: past-twenty-letters
    since: 2
    why: "A prefix still matches past the usual n-gram limits of 15 and 20 letters."
    mode: prefix
    document: "Конкурентоспроможність галузі"
    match: ["конкурентоспромо", "КОНКУРЕНТОСПРОМОЖНІСТ"]
    no_match: ["конкурс"]
