trap: length
lang: kk
cases:
  - id: late-in-a-long-text
    since: 2
    why: "A word after the first thousand is lost where an index keeps only a document's start."
    filler: Біз ұзақ уақыт әртүрлі тақырыптар туралы сөйлестік.
    filler_length: 12000
    document: Пойыз Түркістан бағытында жүреді.
    match: [Түркістан]

  - id: long-and-short-words
    since: 2
    why: Words of two letters and of 26 must both survive length limits.
    document: су, қанағаттандырылмағандықтан
    match: [су, қанағаттандырылмағандықтан]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "бет 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "телефон 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
