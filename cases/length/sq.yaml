trap: length
lang: sq
cases:
  - id: late-in-a-long-text
    since: 2
    why: "A word after the first thousand is lost where an index keeps only a document's start."
    filler: Biseduam gjatë për shumë gjëra të ndryshme.
    filler_length: 12000
    document: Trageti mbërrin në Sarandë.
    match: [Sarandë]

  - id: long-short-and-digits
    since: 2
    why: Very long words, two-letter words and numbers must all survive length limits.
    document: ndërkombëtarizimi, ar, dhoma 417
    match: [ndërkombëtarizimi, ar, "417"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "faqe 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "telefon 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
