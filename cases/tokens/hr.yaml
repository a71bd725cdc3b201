trap: tokens
lang: hr
cases:
  - id: ending-after-hyphen
    since: 2
    why: "An abbreviation takes its case ending after a hyphen."
    document: "cijena bez PDV-a"
    match: ["PDV"]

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
    document: "<span>telefon</span>&nbsp;model"
    match: ["telefon"]
    no_match: ["span", "nbsp"]
