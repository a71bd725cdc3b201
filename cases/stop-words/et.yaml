trap: stop-words
lang: et
cases:
  - id: extra-function-word
    since: 2
    why: A stop word that the document lacks must not become required.
    level: should
    document: leib piim
    match: [leib ja piim]

  - id: english-stop-word
    since: 2
    why: The abbreviation IT vanishes under an English stop list.
    document: IT osakond
    match: [IT]

  - id: phrase-across-stop-word
    since: 2
    why: A removed stop word has to leave the same gap in the document and in the phrase.
    mode: phrase
    document: Tõde ja õigus
    match: [tõde ja õigus]
    no_match: [õigus ja tõde]
