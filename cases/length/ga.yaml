trap: length
lang: ga
cases:
  - id: late-in-a-long-text
    since: 2
    why: "A word after the first thousand is lost where an index keeps only a document's start."
    filler: "Bhí an aimsir go breá inné agus shiúil muid abhaile."
    filler_length: 12000
    document: Féach an caisleán.
    match: [caisleán]

  - id: long-word-short-word-digits
    since: 2
    why: A word of twenty letters, one of two and a number all have to survive token length limits.
    document: "grianghrafadóireacht: 12 bhád, bó amháin"
    match: [grianghrafadóireacht, bó, "12"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "leathanach 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "fón 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
