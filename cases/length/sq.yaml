trap: length
lang: sq
cases:
  - id: late-in-a-paragraph
    since: 2
    why: A word at the end of a paragraph must be indexed like one at its start.
    filler: Biseduam gjatë për shumë gjëra të ndryshme.
    filler_length: 400
    document: Trageti mbërrin në Sarandë.
    match: [Sarandë]

  - id: long-short-and-digits
    since: 2
    why: Very long words, two-letter words and numbers must all survive length limits.
    document: ndërkombëtarizimi, ar, dhoma 417
    match: [ndërkombëtarizimi, ar, "417"]
