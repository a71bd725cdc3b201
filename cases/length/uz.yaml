trap: length
lang: uz
cases:
  - id: late-in-a-long-text
    since: 2
    why: "A word after the first thousand is lost where an index keeps only a document's start."
    filler: Biz uzoq vaqt turli mavzular haqida gaplashdik.
    filler_length: 12000
    document: Poyezd Buxoro tomon ketdi.
    match: [Buxoro]

  - id: long-and-short-words
    since: 2
    why: Words of two letters and of 21 must both survive length limits.
    document: uy loyihasi takomillashtirilmoqda
    match: [uy, takomillashtirilmoqda]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "sahifa 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "telefon 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
