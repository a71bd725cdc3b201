trap: accents
lang: hr
cases:
  - id: typed-bare
    why: č, ć, š and ž are typed as c, s and z.
    document: čaša kuća žlica
    match: [casa, kuca, zlica]

  - id: d-with-stroke
    why: đ has no decomposition, and its plain stand-in is d.
    level: should
    level_in: {1: must}
    document: Đakovo
    match: [dakovo, đakovo, ĐAKOVO]

  - id: d-with-stroke-typed-as-dj
    why: Speakers themselves usually spell đ as dj when they lack the letter.
    level_in: {1: should}
    document: Međimurje
    match: [Medjimurje, MEDJIMURJE]

  - id: acute-word-first
    why: kuća (house) and kuca (knocks) are different words.
    level: should
    level_in: {1: must}
    document: kuća
    match: [kuća, KUĆA]
    outranks: [kuca]
