trap: stop-words
lang: hu
cases:
  - id: extra-function-word
    since: 2
    why: A stop word that the document lacks must not become required, even with an accent or a capital.
    level: should
    document: kenyér vaj
    match: [kenyér és vaj, A kenyér]

  - id: foreign-stop-words
    since: 2
    why: The words IT and hat (six) are stop words in English and in German.
    document: hat új IT állás
    match: [IT, hat]

  - id: folds-to-a-stop-word
    since: 2
    why: The noun él (edge) vanishes if it is folded before it meets the stop word el (away).
    document: csorba él
    match: [él]

  - id: phrase-across-stop-word
    since: 2
    why: A removed stop word has to leave the same gap in the document and in the phrase.
    mode: phrase
    document: Háború és béke
    match: [háború és béke]
    no_match: [béke és háború]
