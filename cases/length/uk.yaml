trap: length
lang: uk
cases:
  - id: late-word
    since: 2
    why: "A word that follows a few hundred characters of text is indexed like the first."
    filler: "Сьогодні вранці падав тихий дощ, потім визирнуло сонце."
    filler_length: 400
    document: "Гарантія виробника"
    match: ["гарантія"]

  - id: very-late-word
    since: 2
    why: "A word past the first thousand of a document is still indexed."
    filler: "Сьогодні вранці падав тихий дощ, потім визирнуло сонце."
    filler_length: 12000
    document: "Підпис бухгалтера"
    match: ["бухгалтера"]

  - id: long-word
    since: 2
    why: "A word of about twenty letters is found whole, and is not another with the same beginning."
    document: "сільськогосподарське електроустаткування"
    match: ["сільськогосподарське", "електроустаткування"]
    no_match: ["електростанція"]

  - id: short-words
    since: 2
    why: "Two-letter abbreviations and single digits carry meaning."
    document: "саміт ЄС, зала 4"
    match: ["єс", "зала 4"]
    no_match: ["зала 5"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "сторінка 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "телефон 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
