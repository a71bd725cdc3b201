trap: shop
lang: de
cases:
  - id: plural
    document: Häuser am See
    match: [Haus, Häuser]
    no_match: [Maus]
  - id: adjective
    document: Rote Lampen
    match: [rote Lampe, roten Lampen]
