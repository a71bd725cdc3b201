trap: length
lang: sl
cases:
  - id: late-in-a-long-text
    since: 2
    why: "A word after the first thousand is lost where an index keeps only a document's start."
    filler: "Danes zjutraj je rahlo deževalo, potem je posijalo sonce."
    filler_length: 12000
    document: "Garancija proizvajalca"
    match: ["garancija"]

  - id: long-and-short
    since: 2
    why: "A very long word, a two-letter one and a digit are all searchable."
    document: "otorinolaringologija, soba 4, uš"
    match: ["otorinolaringologija", "uš", "soba 4"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "stran 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "telefon 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
