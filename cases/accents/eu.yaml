trap: accents
lang: eu
cases:
  - id: enye-in-capitals
    since: 2
    why: The capital Ñ needs lowercasing.
    document: IRUÑEA
    match: [iruñea, Iruñea]
