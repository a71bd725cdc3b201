trap: accents
lang: gl
cases:
  - id: bare-and-capital
    since: 2
    why: Accents are often not typed, and capitals outside ASCII need lowercasing.
    document: Ézaro, música na Coruña
    match: [ézaro, musica, CORUÑA]
