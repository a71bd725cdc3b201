trap: length
lang: nl
cases:
  - id: late-in-a-paragraph
    since: 2
    why: A word after the first few hundred characters is still indexed.
    filler: "Wij hebben gisteren lang gepraat en gingen daarna naar huis."
    filler_length: 400
    document: De vuurtoren blijft open.
    match: [vuurtoren]

  - id: late-in-an-article
    since: 2
    why: A word after the first thousand words is still indexed.
    filler: "Wij hebben gisteren lang gepraat en gingen daarna naar huis."
    filler_length: 12000
    document: Neem een paraplu mee.
    match: [paraplu]

  - id: very-long-word
    since: 2
    why: An everyday word of 33 letters has to survive token length limits.
    document: arbeidsongeschiktheidsverzekering afsluiten
    match: [arbeidsongeschiktheidsverzekering]

  - id: short-words-and-digits
    since: 2
    why: A two-letter noun such as ui (onion) and a number are both words.
    document: soep met ui, 45 minuten
    match: [ui, "45"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "pagina 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "telefoon 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
