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

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "modell RX750"
    match: ["RX750"]
    no_match: ["RX580"]

  - id: html-markup
    since: 2
    why: "Tags and entities are markup, so their names are not words of the text."
    level: should
    document: "<span>telefon</span>&nbsp;modell"
    match: ["telefon"]
    no_match: ["span", "nbsp"]
