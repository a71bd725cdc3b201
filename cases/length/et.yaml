trap: length
lang: et
cases:
  - id: late-in-a-long-text
    since: 2
    why: "A word after the first thousand is lost where an index keeps only a document's start."
    filler: "Me rääkisime eile kaua ja läksime siis koju."
    filler_length: 12000
    document: Saarel on tuletorn.
    match: [tuletorn]

  - id: long-word-short-word-digits
    since: 2
    why: A word of 23 letters, one of two and a number all have to survive token length limits.
    document: "töötuskindlustushüvitis: 25 päeva ja üks öö"
    match: [töötuskindlustushüvitis, öö, "25"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "lehekülg 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "telefon 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
