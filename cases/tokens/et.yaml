trap: tokens
lang: et
cases:
  - id: colon-and-slash
    since: 2
    why: A colon or a slash ends a word.
    document: "e-pood: ost/müük"
    match: [müük]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "mudel RX750"
    match: ["RX750"]
    no_match: ["RX580"]

  - id: html-markup
    since: 2
    why: "Tags and entities are markup, so their names are not words of the text."
    level: should
    document: "<span>telefon</span>&nbsp;mudel"
    match: ["telefon"]
    no_match: ["span", "nbsp"]
