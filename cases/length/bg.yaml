trap: length
lang: bg
cases:
  - id: late-in-a-long-text
    since: 2
    why: "A word after the first thousand is lost where an index keeps only a document's start."
    filler: "Тази сутрин валя ситен дъжд, после изгря слънце."
    filler_length: 12000
    document: "Гаранция от производителя"
    match: ["гаранция"]

  - id: long-and-short
    since: 2
    why: "A word of 39 letters and a two-letter one are both searchable."
    document: "непротивоконституционствувателствувайте на юг"
    match: ["непротивоконституционствувателствувайте", "юг"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "страница 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "телефон 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
