trap: tokens
lang: uz
cases:
  - id: hyphen-after-number
    since: 2
    why: A hyphen follows an ordinal in digits and joins paired words.
    document: 2021-yil, ota-ona
    match: ["2021", ota ona]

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
