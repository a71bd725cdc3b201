trap: tokens
lang: af
cases:
  - id: hyphen-and-punctuation
    since: 2
    why: A hyphen or a bracket ends a word.
    document: Wes-Kaap (vakansie)!
    match: [Kaap, vakansie]

  - id: apostrophe-plural
    since: 2
    why: A noun that ends in o takes 's in the plural.
    level: should
    document: mooi foto's
    match: [foto]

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
    document: "<span>telefoon</span>&nbsp;model"
    match: ["telefoon"]
    no_match: ["span", "nbsp"]
