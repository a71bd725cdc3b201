trap: length
lang: lt
cases:
  - id: late-in-a-long-text
    since: 2
    why: "A word after the first thousand is lost where an index keeps only a document's start."
    filler: "Šįryt truputį lijo, paskui nušvito saulė."
    filler_length: 12000
    document: "Gamintojo garantija"
    match: ["garantija"]

  - id: long-and-short
    since: 2
    why: "A word of over thirty letters and a two-letter one are both searchable."
    document: "nebeprisikiškiakopūsteliaudavome ES"
    match: ["nebeprisikiškiakopūsteliaudavome", "ES"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "puslapis 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "telefonas 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
