trap: tokens
lang: eu
cases:
  - id: hyphen-and-punctuation
    since: 2
    why: A hyphen or a bracket ends a word.
    document: Vitoria-Gasteiz (Araba)
    match: [Gasteiz, Araba]
