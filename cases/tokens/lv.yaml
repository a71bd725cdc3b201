trap: tokens
lang: lv
cases:
  - id: slash-and-dash
    since: 2
    why: "A slash and a dash separate words."
    document: "pirkšana/pārdošana, Rīga–Liepāja"
    match: ["pārdošana", "Liepāja"]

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
    document: "<span>tālrunis</span>&nbsp;modelis"
    match: ["tālrunis"]
    no_match: ["span", "nbsp"]
