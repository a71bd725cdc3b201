trap: tokens
lang: hu
cases:
  - id: punctuation-and-slash
    since: 2
    why: A slash or a bracket ends a word.
    document: eladó/kiadó (Szeged)!
    match: [kiadó, Szeged]

  - id: hyphen-before-ending
    since: 2
    why: An abbreviation or a number takes its ending after a hyphen.
    document: az EU-ban 2024-től
    match: [EU, "2024"]

  - id: grouped-digits
    since: 2
    why: Thousands are grouped with a space that searchers leave out.
    level: should
    document: ára 12 990 forint
    match: ["12990"]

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
