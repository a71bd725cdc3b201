trap: tokens
lang: nl
cases:
  - id: punctuation-and-slash
    since: 2
    why: A slash or a bracket ends a word.
    document: kopen/huren (Zwolle)?
    match: [huren, Zwolle]

  - id: apostrophe-plural
    since: 2
    why: A noun that ends in a long vowel takes 's in the plural, often typed without the apostrophe.
    level: should
    document: foto's bestellen
    match: [foto, fotos]

  - id: postcode-joined
    since: 2
    why: A Dutch postcode is written with or without its space.
    level: should
    document: Damrak, 1012 LG
    match: [1012LG]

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
