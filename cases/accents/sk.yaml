trap: accents
lang: sk
cases:
  - id: caron-like-an-apostrophe
    why: The caron on ľ and ť looks like an apostrophe but is part of the letter.
    document: veľká ťava
    match: [velka, tava, VEĽKÁ]
