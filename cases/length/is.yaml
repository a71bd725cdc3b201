trap: length
lang: is
cases:
  - id: late-in-a-long-text
    since: 2
    why: "A word after the first thousand is lost where an index keeps only a document's start."
    filler: "Við töluðum lengi saman í gær og fórum svo heim."
    filler_length: 12000
    document: Þar er sundlaug.
    match: [sundlaug]

  - id: long-word-short-word-digits
    since: 2
    why: A word of 28 letters, one of two and a number all have to survive token length limits.
    document: atvinnuleysistryggingasjóður í 10 ár
    match: [atvinnuleysistryggingasjóður, ár, "10"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "blaðsíða 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "sími 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
