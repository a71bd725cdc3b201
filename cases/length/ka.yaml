trap: length
lang: ka
cases:
  - id: late-in-a-long-text
    since: 2
    why: "A word after the first thousand is lost where an index keeps only a document's start."
    filler: "დღეს დილით წვიმდა, შემდეგ მზე გამოვიდა."
    filler_length: 12000
    document: "მწარმოებლის გარანტია"
    match: ["გარანტია"]

  - id: long-and-short
    since: 2
    why: "A very long word and a two-letter one are both searchable."
    document: "ხე, ელექტროკარდიოგრაფია"
    match: ["ელექტროკარდიოგრაფია", "ხე"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "გვერდი 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "ტელეფონი 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
