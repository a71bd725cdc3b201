trap: length
lang: ca
cases:
  - id: late-in-a-paragraph
    since: 2
    why: A word at the end of a paragraph must be indexed like one at its start.
    filler: Vam conversar molta estona sobre coses diverses.
    filler_length: 400
    document: El vaixell arriba a Menorca.
    match: [Menorca]

  - id: long-short-and-digits
    since: 2
    why: Very long words, two-letter words and numbers must all survive length limits.
    document: otorinolaringologia, ou, sala 208
    match: [otorinolaringologia, ou, "208"]
