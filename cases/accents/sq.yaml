trap: accents
lang: sq
cases:
  - id: bare-and-capital
    since: 2
    why: The letters ë and ç are often typed as e and c, and their capitals need lowercasing.
    document: Çelësi i shtëpisë
    match: [çelësi, celesi, SHTËPISË]
