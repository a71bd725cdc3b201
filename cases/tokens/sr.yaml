trap: tokens
lang: sr
cases:
  - id: ending-after-hyphen
    since: 2
    why: "An abbreviation takes its case ending after a hyphen."
    document: "цена без ПДВ-а"
    match: ["пдв"]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "модел RX750"
    match: ["RX750"]
    no_match: ["RX580"]

  - id: html-markup
    since: 2
    why: "Tags and entities are markup, so their names are not words of the text."
    level: should
    document: "<span>телефон</span>&nbsp;модел"
    match: ["телефон"]
    no_match: ["span", "nbsp"]
