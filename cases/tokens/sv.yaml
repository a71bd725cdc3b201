trap: tokens
lang: sv
cases:
  - id: punctuation-and-hyphen
    since: 2
    why: A hyphen after an abbreviation, a slash and a question mark each end a word.
    document: "EU-valet: köpa/sälja?"
    match: [EU, sälja]

  - id: colon-before-ending
    since: 2
    why: An abbreviation takes its ending after a colon.
    level: should
    document: SVT:s nyheter
    match: [SVT]

  - id: grouped-digits
    since: 2
    why: Thousands are grouped with a space that searchers leave out.
    level: should
    document: pris 12 500 kronor
    match: ["12500"]
