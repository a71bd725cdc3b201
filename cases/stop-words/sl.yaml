trap: stop-words
lang: sl
cases:
  - id: preposition-not-required
    since: 2
    why: "A preposition that the document lacks must not become required."
    level: should
    document: "hrana mačke"
    match: ["hrana za mačke"]

  - id: english-stop-words
    since: 2
    why: "Most (bridge) and not (of musical notes) are nouns that English stop lists hold."
    document: "Zmajski most, branje not"
    match: ["most", "not"]

  - id: phrase-across-preposition
    since: 2
    why: "A phrase holds across a preposition, and its words must still be neighbours."
    mode: phrase
    document: "kava z mlekom in čaj z limono"
    match: ["kava z mlekom"]
    no_match: ["kava z limono"]
