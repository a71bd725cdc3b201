trap: length
lang: af
cases:
  - id: late-in-a-long-text
    since: 2
    why: "A word after the first thousand is lost where an index keeps only a document's start."
    filler: "Ons het gister lank gesels en toe huis toe gegaan."
    filler_length: 12000
    document: Bring 'n sambreel.
    match: [sambreel]

  - id: long-word-short-word-digits
    since: 2
    why: A word of thirty letters, one of two and a number all have to survive token length limits.
    document: die werkloosheidsversekeringsfonds is 30 dae op ys
    match: [werkloosheidsversekeringsfonds, ys, "30"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "bladsy 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "telefoon 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
