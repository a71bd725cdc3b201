trap: accents
lang: sk
cases:
  - id: caron-like-an-apostrophe
    why: The caron on ľ and ť looks like an apostrophe but is part of the letter.
    document: veľká ťava
    match: [velka, tava, VEĽKÁ]

  - id: circumflex-and-umlaut
    since: 2
    why: "Ô, ä and ĺ are typed as plain letters."
    document: "stôl, mäso a stĺp"
    match: ["stol", "maso", "STĹP"]
