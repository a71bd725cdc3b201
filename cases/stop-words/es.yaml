trap: stop-words
lang: es
cases:
  - id: tea-is-not-a-pronoun
    since: 2
    why: Only the accent separates té (tea) from the stop word te.
    level: should
    document: té verde
    match: [té]

  - id: foreign-stop-words
    since: 2
    why: The nouns as (ace) and mes (month) are stop words in English and in French.
    document: el as del mes
    match: [as, mes]

  - id: function-word-not-required
    since: 2
    why: A stop word must not become required, whatever its accent or case.
    level: should
    document: recetas pollo arroz
    match: [recetas de pollo, POLLO CON ARROZ, más recetas]

  - id: phrase-across-preposition
    since: 2
    why: A phrase runs across a preposition and keeps its order.
    mode: phrase
    document: café con leche fría
    match: [café con leche]
    no_match: [leche con café]

  - id: stem-is-a-stop-word
    since: 2
    why: "cono (cone) is a content word, though a stop list that runs after the stemmer takes it for con."
    document: "cono de helado"
    match: ["cono"]
