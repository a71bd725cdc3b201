trap: accents
lang: nb
cases:
  - id: o-with-stroke-typed-as-oe
    why: Tickets and web addresses spell ø as oe.
    level: should
    document: Tromsø og Bodø
    match: [Tromsoe, Bodoe]

  - id: o-with-stroke-is-a-letter
    why: løve (lion) and love (promise) are different words.
    level: should
    level_in: {1: must}
    document: løve
    match: [løve, LØVE]
    outranks: [love]

  - id: swedish-letters
    why: A Swedish keyboard gives ö and ä for the Norwegian ø and æ.
    level: should
    document: Bærum sør
    match: [Bärum, sör]

  - id: capitals
    since: 2
    why: Æ and Å need lowercasing even where they are never folded.
    document: ÆRLIG TALT OM ÅLESUND
    match: [ærlig, ålesund]

  - id: acute-is-only-an-accent
    since: 2
    why: The acute on a loanword is often left out.
    document: kafé i en allé
    match: [kafe]
