trap: stop-words
lang: sk
cases:
  - id: preposition-not-required
    since: 2
    why: "A preposition that the document lacks must not become required."
    level: should
    document: "hračky deti"
    match: ["hračky pre deti"]

  - id: english-stop-words
    since: 2
    why: "More (sea) and most (bridge) are nouns that English stop lists hold."
    document: "most cez more"
    match: ["more", "most"]

  - id: phrase-across-preposition
    since: 2
    why: "A phrase holds across a preposition, and its words must still be neighbours."
    mode: phrase
    document: "halušky s bryndzou a rezance s makom"
    match: ["halušky s bryndzou"]
    no_match: ["halušky s makom"]
