trap: length
lang: ca
cases:
  - id: late-in-a-long-text
    since: 2
    why: "A word after the first thousand is lost where an index keeps only a document's start."
    filler: Vam conversar molta estona sobre coses diverses.
    filler_length: 12000
    document: El vaixell arriba a Menorca.
    match: [Menorca]

  - id: long-short-and-digits
    since: 2
    why: Very long words, two-letter words and numbers must all survive length limits.
    document: otorinolaringologia, ou, sala 208
    match: [otorinolaringologia, ou, "208"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "pàgina 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "telèfon 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
