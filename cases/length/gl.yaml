trap: length
lang: gl
cases:
  - id: late-in-a-long-text
    since: 2
    why: "A word after the first thousand is lost where an index keeps only a document's start."
    filler: Estivemos moito tempo a conversar sobre cousas diversas.
    filler_length: 12000
    document: O barco chega a Cangas.
    match: [Cangas]

  - id: long-short-and-digits
    since: 2
    why: Very long words, two-letter words and numbers must all survive length limits.
    document: otorrinolaringoloxía, pé, sala 316
    match: [otorrinolaringoloxía, pé, "316"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "páxina 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "teléfono 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
