trap: length
lang: hr
cases:
  - id: late-in-a-long-text
    since: 2
    why: "A word after the first thousand is lost where an index keeps only a document's start."
    filler: "Jutros je padala sitna kiša, zatim je izašlo sunce."
    filler_length: 12000
    document: "Jamstvo proizvođača"
    match: ["jamstvo"]

  - id: long-and-short
    since: 2
    why: "A very long word and a two-letter one are both searchable."
    document: "prijestolonasljednik na otoku Iž"
    match: ["prijestolonasljednik", "Iž"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "stranica 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "telefon 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
