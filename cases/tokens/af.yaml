trap: tokens
lang: af
cases:
  - id: hyphen-and-punctuation
    since: 2
    why: A hyphen or a bracket ends a word.
    document: Wes-Kaap (vakansie)!
    match: [Kaap, vakansie]

  - id: apostrophe-plural
    since: 2
    why: A noun that ends in o takes 's in the plural.
    level: should
    document: mooi foto's
    match: [foto]
