trap: stop-words
lang: hr
cases:
  - id: preposition-not-required
    since: 2
    why: "A preposition that the document lacks must not become required."
    level: should
    document: "hrana mačke"
    match: ["hrana za mačke"]

  - id: english-stop-words
    since: 2
    why: "More (sea) and most (bridge) are nouns that English stop lists hold."
    document: "most i more"
    match: ["more", "most"]

  - id: phrase-across-preposition
    since: 2
    why: "A phrase holds across a preposition, and its words must still be neighbours."
    mode: phrase
    document: "kava s mlijekom i čaj s limunom"
    match: ["kava s mlijekom"]
    no_match: ["kava s limunom"]
