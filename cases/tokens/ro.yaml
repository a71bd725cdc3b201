trap: tokens
lang: ro
cases:
  - id: hyphenated-article
    since: 2
    why: A hyphen joins the article to a loanword and the parts of a place name.
    document: site-ul din Cluj-Napoca
    match: [site, napoca, cluj napoca]

  - id: slash-and-digits
    since: 2
    why: A slash joins the number and year of a law, and paired words.
    document: Legea 227/2015, vânzare/cumpărare
    match: ["227", cumpărare]

  - id: thousands-point
    since: 2
    why: Romanian groups thousands with a point that searchers do not type.
    level: should
    document: rulaj 85.000 km
    match: ["85000"]

  - id: html-entity
    since: 2
    why: Stored HTML may spell â as an entity inside a tag.
    level: should
    document: "<p>P&acirc;ine neagră</p>"
    match: [pâine]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "model RX750"
    match: ["RX750"]
    no_match: ["RX580"]
