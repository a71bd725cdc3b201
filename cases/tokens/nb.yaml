trap: tokens
lang: nb
cases:
  - id: punctuation-and-hyphen
    since: 2
    why: A hyphen after an abbreviation, a slash and a question mark each end a word.
    document: "EØS-avtalen: kjøp/salg?"
    match: [EØS, salg]

  - id: grouped-digits
    since: 2
    why: Thousands are grouped with a space that searchers leave out.
    level: should
    document: leie 14 500 kroner
    match: ["14500"]

  - id: html-entities
    since: 2
    why: Older pages write æ, ø and å as HTML entities.
    level: should
    document: <p>sm&oslash;rbr&oslash;d</p>
    match: [smørbrød]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "modell RX750"
    match: ["RX750"]
    no_match: ["RX580"]
