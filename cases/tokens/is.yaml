trap: tokens
lang: is
cases:
  - id: punctuation-and-slash
    since: 2
    why: A slash or a bracket ends a word.
    document: kaup/sala (Selfoss)
    match: [sala]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "gerð RX750"
    match: ["RX750"]
    no_match: ["RX580"]

  - id: html-markup
    since: 2
    why: "Tags and entities are markup, so their names are not words of the text."
    level: should
    document: "<span>sími</span>&nbsp;gerð"
    match: ["sími"]
    no_match: ["span", "nbsp"]
