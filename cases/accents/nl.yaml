trap: accents
lang: nl
cases:
  - id: diaeresis
    why: The trema only marks a new syllable and is often not typed.
    document: ruïne in België
    match: [ruine, belgie, BELGIË]
