trap: length
lang: sv
cases:
  - id: late-in-a-paragraph
    since: 2
    why: A word after the first few hundred characters is still indexed.
    filler: "Vi pratade länge i går och gick sedan hem."
    filler_length: 400
    document: Biblioteket visar akvareller.
    match: [akvareller]

  - id: late-in-an-article
    since: 2
    why: A word after the first thousand words is still indexed.
    filler: "Vi pratade länge i går och gick sedan hem."
    filler_length: 12000
    document: Ta med paraply.
    match: [paraply]

  - id: very-long-word
    since: 2
    why: A word of 28 letters has to survive token length limits.
    document: sänkt realisationsvinstbeskattning
    match: [realisationsvinstbeskattning]

  - id: short-words-and-digits
    since: 2
    why: The nouns ö (island) and te (tea) and a number are words, however short.
    document: en ö med 48 hus och te
    match: [ö, te, "48"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "sida 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "telefon 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
