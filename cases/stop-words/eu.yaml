trap: stop-words
lang: eu
cases:
  - id: extra-function-word
    since: 2
    why: A stop word that the document lacks must not become required.
    level: should
    document: ogia gazta
    match: [ogia eta gazta]

  - id: spanish-stop-word
    since: 2
    why: The noun su (fire) vanishes under a Spanish stop list.
    document: su txikia
    match: [su]

  - id: phrase-across-stop-word
    since: 2
    why: A removed stop word has to leave the same gap in the document and in the phrase.
    mode: phrase
    document: gatza eta piperra
    match: [gatza eta piperra]
    no_match: [piperra eta gatza]
