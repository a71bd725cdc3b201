trap: routing
lang: es
cases:
  - id: club-for-english-user
    why: A club keeps its name in every language.
    locale: en
    document: Real Madrid gol
    match: [Real Madrid]
    no_match: [Real Valladolid]

  - id: red-is-also-english
    why: Red is a network in Spanish and a colour in English, so the word alone names no language.
    locale: en
    level: should
    level_in: {1: must}
    document: Red social
    match: [red, red social]

  - id: word-shared-with-french
    why: Spanish and French spell golf and club alike, so the query belongs to neither.
    locale: fr
    level: should
    level_in: {1: must}
    document: Golf club Cancun
    match: [golf club]
