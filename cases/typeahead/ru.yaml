trap: typeahead
lang: ru
cases:
  - id: past-the-stem
    since: 2
    why: "Each keystroke must keep the hit, also inside the ending that a stemmer removes."
    document: "работа с клиентами"
    prefixes: "клиентами"

  - id: past-twenty-letters
    since: 2
    why: "A prefix still matches past the usual n-gram limits of 15 and 20 letters."
    mode: prefix
    document: "Достопримечательности Казани"
    match: ["достопримечатель", "достопримечательност", "достопримечательности"]
    no_match: ["достоверн"]
