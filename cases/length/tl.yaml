trap: length
lang: tl
cases:
  - id: late-in-a-long-text
    since: 2
    why: "A word after the first thousand is lost where an index keeps only a document's start."
    filler: "Matagal kaming nag-usap kahapon bago umuwi."
    filler_length: 12000
    document: Magdala ng payong.
    match: [payong]

  - id: long-word-short-word-digits
    since: 2
    why: A word of 21 letters, one of two and a number all have to survive token length limits.
    document: oo, pinakamakapangyarihan sa 20 bansa
    match: [pinakamakapangyarihan, oo, "20"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "pahina 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "telepono 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
