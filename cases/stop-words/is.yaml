trap: stop-words
lang: is
cases:
  - id: extra-function-word
    since: 2
    why: A preposition that the document lacks must not become required.
    level: should
    document: gisting Akureyri
    match: [gisting á Akureyri]

  - id: folds-to-english-stop-word
    since: 2
    why: The noun ís (ice cream) vanishes if it is folded and then meets an English stop list.
    document: ís í brauðformi
    match: [ís]

  - id: phrase-across-stop-word
    since: 2
    why: A phrase keeps its order across a conjunction.
    mode: phrase
    document: kaffi og kleinur
    match: [kaffi og kleinur]
    no_match: [kleinur og kaffi]
