trap: accents
lang: ca
cases:
  - id: bare-and-capital
    since: 2
    why: Accents and the cedilla are often not typed, and accented capitals need lowercasing.
    document: Àngels, plaça del Molí
    match: [àngels, placa, moli]
