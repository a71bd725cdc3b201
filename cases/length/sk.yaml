trap: length
lang: sk
cases:
  - id: late-in-a-long-text
    since: 2
    why: "A word after the first thousand is lost where an index keeps only a document's start."
    filler: "Dnes ráno jemne pršalo, potom vyšlo slnko."
    filler_length: 12000
    document: "Záruka výrobcu"
    match: ["záruka"]

  - id: long-and-short
    since: 2
    why: "A very long word, a two-letter one and a digit are all searchable."
    document: "konkurencieschopnosť EÚ, časť 2"
    match: ["konkurencieschopnosť", "EÚ", "časť 2"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "strana 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "telefón 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
