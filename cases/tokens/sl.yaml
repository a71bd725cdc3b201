trap: tokens
lang: sl
cases:
  - id: slash-and-hyphen
    since: 2
    why: "A slash and a hyphen separate words."
    document: "nakup/prodaja, Šmarje-Sap"
    match: ["prodaja", "Šmarje"]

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
