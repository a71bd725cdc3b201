trap: length
lang: mk
cases:
  - id: late-in-a-long-text
    since: 2
    why: "A word after the first thousand is lost where an index keeps only a document's start."
    filler: "Утрово врнеше ситен дожд, потоа изгреа сонце."
    filler_length: 12000
    document: "Гаранција од производителот"
    match: ["гаранција"]

  - id: long-and-short
    since: 2
    why: "A word of twenty letters, a two-letter one and a digit are all searchable."
    document: "оториноларингологија во ЕУ, соба 4"
    match: ["оториноларингологија", "еу", "соба 4"]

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
