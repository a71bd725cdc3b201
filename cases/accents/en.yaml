trap: accents
lang: en
cases:
  - id: accents-in-loanwords
    why: English writes the same loanword with and without its accents.
    document: naïve café review
    match: [naive, cafe, CAFÉ]
