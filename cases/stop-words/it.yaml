trap: stop-words
lang: it
cases:
  - id: accent-makes-a-stop-word
    since: 2
    why: The name Sara and faro (lighthouse) differ from the stop words sarà and farò only by an accent.
    level: should
    document: Sara visita il faro
    match: [Sara, faro]

  - id: foreign-stop-words
    since: 2
    why: The noun ago (needle) and the town Como are function words in English and in Spanish.
    document: un ago di Como
    match: [ago, Como]

  - id: noun-on-the-italian-list
    since: 2
    why: The noun stato (state) is also a participle that stop lists hold.
    level: should
    document: lo Stato moderno
    match: [stato]

  - id: function-word-not-required
    since: 2
    why: A stop word must not become required, whatever its accent or case.
    level: should
    document: orari treni Milano
    match: [orari dei treni, TRENI PER MILANO, più treni]

  - id: phrase-across-preposition
    since: 2
    why: A phrase runs across a preposition and keeps its order.
    mode: phrase
    document: succo di arancia rossa
    match: [succo di arancia]
    no_match: [arancia di succo]

  - id: stem-is-a-stop-word
    since: 2
    why: "pera (pear) is a content word, though a stop list that runs after the stemmer takes it for per."
    document: "pera matura"
    match: ["pera"]
