trap: tokens
lang: ca
cases:
  - id: hyphenated-pronoun
    since: 2
    why: A weak pronoun follows its verb after a hyphen.
    document: Cal comprar-ho!
    match: [comprar]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "model RX750"
    match: ["RX750"]
    no_match: ["RX580"]

  - id: html-markup
    since: 2
    why: "Tags and entities are markup, so their names are not words of the text."
    level: should
    document: "<span>telèfon</span>&nbsp;model"
    match: ["telèfon"]
    no_match: ["span", "nbsp"]
