trap: stop-words
lang: tl
cases:
  - id: extra-function-word
    since: 2
    why: A marker that the document lacks must not become required.
    level: should
    document: presyo bigas
    match: [ang presyo ng bigas]

  - id: spanish-stop-word
    since: 2
    why: The word una (first) vanishes under a Spanish stop list.
    document: una sa klase
    match: [una]

  - id: phrase-across-stop-word
    since: 2
    why: A phrase keeps its order across a conjunction.
    mode: phrase
    document: Florante at Laura
    match: [Florante at Laura]
    no_match: [Laura at Florante]
