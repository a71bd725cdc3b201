trap: tokens
lang: cs
cases:
  - id: hyphenated-name
    since: 2
    why: "Each part of a hyphenated name is a word, and low quotation marks are no part of it."
    document: "hotel „Centrum“, Frýdek-Místek"
    match: ["centrum", "Místek", "Frýdek Místek"]

  - id: statute-number
    since: 2
    why: "A statute is cited by number and year around a slash."
    document: "zákon č. 89/2012 Sb."
    match: ["89/2012", "zákon 89"]
    no_match: ["98/2012"]

  - id: spaced-thousands
    since: 2
    why: "Thousands and postcodes are printed with a space and typed without."
    level: should
    document: "cena 12 500 Kč, PSČ 602 00"
    match: ["12500", "60200"]

  - id: html-entity-letters
    since: 2
    why: "Editors store á, í and š as entities, which are letters of the word."
    level: should
    document: "<p>&Scaron;koln&iacute; ř&aacute;d</p>"
    match: ["školní řád"]
    no_match: ["aacute"]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "model RX750"
    match: ["RX750"]
    no_match: ["RX580"]
