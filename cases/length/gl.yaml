trap: length
lang: gl
cases:
  - id: late-in-a-paragraph
    since: 2
    why: A word at the end of a paragraph must be indexed like one at its start.
    filler: Estivemos moito tempo a conversar sobre cousas diversas.
    filler_length: 400
    document: O barco chega a Cangas.
    match: [Cangas]

  - id: long-short-and-digits
    since: 2
    why: Very long words, two-letter words and numbers must all survive length limits.
    document: otorrinolaringoloxía, pé, sala 316
    match: [otorrinolaringoloxía, pé, "316"]
