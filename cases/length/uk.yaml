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
