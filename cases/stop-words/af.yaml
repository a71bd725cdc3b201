trap: stop-words
lang: af
cases:
  - id: extra-function-word
    since: 2
    why: An article or preposition that the document lacks must not become required.
    level: should
    document: weer Kaapstad
    match: [die weer in Kaapstad]

  - id: dutch-stop-word
    since: 2
    why: The noun meer (lake) vanishes under a Dutch stop list.
    document: visvang by die meer
    match: [meer]

  - id: phrase-across-stop-word
    since: 2
    why: A phrase keeps its order across a conjunction.
    mode: phrase
    document: brood en botter
    match: [brood en botter]
    no_match: [botter en brood]
