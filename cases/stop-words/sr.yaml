trap: stop-words
lang: sr
cases:
  - id: preposition-not-required
    since: 2
    why: "A preposition that the document lacks must not become required."
    level: should
    document: "храна мачке"
    match: ["храна за мачке"]

  - id: english-stop-words
    since: 2
    why: "More (sea) and most (bridge) are nouns that English stop lists hold."
    document: "most i more"
    match: ["more", "most"]

  - id: phrase-across-preposition
    since: 2
    why: "A phrase holds across a preposition, and its words must still be neighbours."
    mode: phrase
    document: "бурек са сиром и пита са месом"
    match: ["бурек са сиром"]
    no_match: ["бурек са месом"]
