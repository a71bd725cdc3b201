trap: tokens
lang: pl
cases:
  - id: hyphenated-name
    since: 2
    why: "Each part of a hyphenated name is a word, and low quotation marks are no part of it."
    document: "hotel „Beskid”, Bielsko-Biała"
    match: ["beskid", "Bielsko Biała"]

  - id: street-address
    since: 2
    why: "An abbreviation's dot and the slash between house and flat separate words."
    document: "ul. Długa 15/28, kupno/sprzedaż"
    match: ["Długa 15", "sprzedaż"]
    no_match: ["Długa 16"]

  - id: ending-after-apostrophe
    since: 2
    why: "A foreign name takes its case ending after an apostrophe."
    level: should
    document: "różdżka Harry’ego"
    match: ["Harry", "Harrego"]

  - id: html-entity-letter
    since: 2
    why: "Editors store ó as an entity, which is a letter of the word."
    level: should
    document: "<p>G&oacute;ry Stołowe</p>"
    match: ["góry"]
    no_match: ["oacute"]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "model RX750"
    match: ["RX750"]
    no_match: ["RX580"]
