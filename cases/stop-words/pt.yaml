trap: stop-words
lang: pt
cases:
  - id: accent-makes-a-name
    since: 2
    why: Only an accent separates the state Pará and Sé (cathedral) from the stop words para and se.
    level: should
    document: Sé de Belém, Pará
    match: [Pará, Sé]

  - id: foreign-stop-words
    since: 2
    why: The nouns som (sound) and mar (sea) are stop words in Swedish and in Irish.
    document: o som do mar
    match: [som, mar]

  - id: function-word-not-required
    since: 2
    why: A stop word must not become required, whatever its accent or case.
    level: should
    document: passagens Lisboa Recife
    match: [passagens para Recife, DE LISBOA AO RECIFE, até Recife]

  - id: phrase-across-preposition
    since: 2
    why: A phrase runs across a preposition and keeps its order.
    mode: phrase
    document: bolo de cenoura caseiro
    match: [bolo de cenoura]
    no_match: [cenoura de bolo]

  - id: stem-is-a-stop-word
    since: 2
    why: "coma is a content word, though a stop list that runs after the stemmer takes it for com."
    document: "coma induzido"
    match: ["coma"]
