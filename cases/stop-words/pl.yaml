trap: stop-words
lang: pl
cases:
  - id: preposition-not-required
    since: 2
    why: "A preposition that the document lacks must not become required."
    level: should
    document: "karma kotów"
    match: ["karma dla kotów", "Karma DLA kotów"]

  - id: english-stop-words
    since: 2
    why: "But (shoe), as (ace) and most (bridge) are nouns that English stop lists hold."
    document: "but, as i most"
    match: ["but", "as", "most"]

  - id: phrase-across-preposition
    since: 2
    why: "A phrase holds across a preposition, and its words must still be neighbours."
    mode: phrase
    document: "pierogi z mięsem i naleśniki z serem"
    match: ["pierogi z mięsem"]
    no_match: ["pierogi z serem"]
