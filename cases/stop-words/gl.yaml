trap: stop-words
lang: gl
cases:
  - id: nouns-like-stop-words
    since: 2
    why: Folded, té (tea) is a pronoun, and mes (month) is a stop word in French.
    level: should
    document: té e mel no mes de maio
    match: [té, mes]

  - id: function-word-not-required
    since: 2
    why: A stop word must not become required.
    level: should
    document: receita empanada
    match: [unha receita de empanada]

  - id: phrase-across-preposition
    since: 2
    why: A phrase runs across a preposition and keeps its order.
    mode: phrase
    document: polbo con patacas
    match: [polbo con patacas]
    no_match: [patacas con polbo]
