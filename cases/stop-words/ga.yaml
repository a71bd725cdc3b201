trap: stop-words
lang: ga
cases:
  - id: extra-function-word
    since: 2
    why: A stop word that the document lacks must not become required.
    level: should
    document: arán bainne
    match: [arán agus bainne]

  - id: folds-to-english-stop-word
    since: 2
    why: The noun ór (gold) vanishes if it is folded and then meets an English stop list.
    document: ór agus airgead
    match: [ór]

  - id: phrase-across-stop-word
    since: 2
    why: A removed stop word has to leave the same gap in the document and in the phrase.
    mode: phrase
    document: ceol agus craic
    match: [ceol agus craic]
    no_match: [craic agus ceol]
