trap: tokens
lang: eu
cases:
  - id: hyphen-and-punctuation
    since: 2
    why: A hyphen or a bracket ends a word.
    document: Vitoria-Gasteiz (Araba)
    match: [Gasteiz, Araba]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "modeloa RX750"
    match: ["RX750"]
    no_match: ["RX580"]

  - id: html-markup
    since: 2
    why: "Tags and entities are markup, so their names are not words of the text."
    level: should
    document: "<span>telefonoa</span>&nbsp;modeloa"
    match: ["telefonoa"]
    no_match: ["span", "nbsp"]
