trap: length
lang: lt
cases:
  - id: late-word
    since: 2
    why: "A word that follows a few hundred characters of text is indexed like the first."
    filler: "Šįryt truputį lijo, paskui nušvito saulė."
    filler_length: 400
    document: "Gamintojo garantija"
    match: ["garantija"]

  - id: long-and-short
    since: 2
    why: "A word of over thirty letters and a two-letter one are both searchable."
    document: "nebeprisikiškiakopūsteliaudavome ES"
    match: ["nebeprisikiškiakopūsteliaudavome", "ES"]
