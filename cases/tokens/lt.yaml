trap: tokens
lang: lt
cases:
  - id: quotes-and-dash
    since: 2
    why: "Low quotation marks and a dash separate words."
    document: "„Žalgiris“, Vilnius–Kaunas"
    match: ["žalgiris", "Kaunas"]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "modelis RX750"
    match: ["RX750"]
    no_match: ["RX580"]

  - id: html-markup
    since: 2
    why: "Tags and entities are markup, so their names are not words of the text."
    level: should
    document: "<span>telefonas</span>&nbsp;modelis"
    match: ["telefonas"]
    no_match: ["span", "nbsp"]
