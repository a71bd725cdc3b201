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
