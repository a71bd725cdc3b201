trap: tokens
lang: da
cases:
  - id: punctuation-and-hyphen
    since: 2
    why: A hyphen after an abbreviation, a slash and a question mark each end a word.
    document: "EU-regler: køb/salg?"
    match: [regler, salg]

  - id: apostrophe-before-ending
    since: 2
    why: An abbreviation takes its ending after an apostrophe.
    level: should
    document: genstart pc'en
    match: [pc]

  - id: grouped-digits
    since: 2
    why: Thousands are grouped with a dot that searchers leave out.
    level: should
    document: husleje 7.500 kroner
    match: ["7500"]

  - id: html-entities
    since: 2
    why: Older pages write æ, ø and å as HTML entities.
    level: should
    document: <p>bl&aring;b&aelig;r</p>
    match: [blåbær]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "model RX750"
    match: ["RX750"]
    no_match: ["RX580"]
