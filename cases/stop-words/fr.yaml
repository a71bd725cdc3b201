trap: stop-words
lang: fr
cases:
  - id: accent-makes-a-content-word
    since: 2
    why: Without its accent thé (tea) is the English article, so a stop list must not see it folded.
    document: thé vert
    match: [thé, THÉ]

  - id: maize-is-not-but
    since: 2
    why: Only the diaeresis separates maïs (maize) from the stop word mais.
    level: should
    document: farine de maïs
    match: [maïs]

  - id: english-stop-words
    since: 2
    why: The nouns but (goal) and an (year) are stop words only in English.
    document: un but par an
    match: [but, an]

  - id: nouns-on-the-french-list
    since: 2
    why: The nouns avions (planes) and été (summer) are also forms of auxiliary verbs.
    level: should
    document: avions en été
    match: [avions, été]

  - id: function-word-not-required
    since: 2
    why: A stop word must not become required, whatever its accent or case.
    level: should
    document: location vélo Nantes
    match: [location de vélo, vélo à Nantes, VÉLO POUR NANTES]

  - id: phrase-across-preposition
    since: 2
    why: A phrase runs across a preposition and keeps its order.
    mode: phrase
    document: tarte aux pommes tiède
    match: [tarte aux pommes]
    no_match: [pommes aux tarte]

  - id: stem-is-a-stop-word
    since: 2
    why: "tonne (a ton) is a content word, though a stop list that runs after the stemmer takes it for ton."
    document: "une tonne de sable"
    match: ["tonne"]
