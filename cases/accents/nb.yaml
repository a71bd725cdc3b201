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
    document: løve
    match: [løve, LØVE]
    outranks: [love]

  - id: swedish-letters
    why: A Swedish keyboard gives ö and ä for the Norwegian ø and æ.
    level: should
    document: Bærum sør
    match: [Bärum, sör]
