trap: tokens
lang: az
cases:
  - id: hyphenated-ending
    since: 2
    why: A hyphen joins an ordinal ending to digits, and the halves of a paired word.
    document: 2019-cu il, alqı-satqı
    match: ["2019", satqı]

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
