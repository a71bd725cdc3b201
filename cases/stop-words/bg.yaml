trap: stop-words
lang: bg
cases:
  - id: preposition-not-required
    since: 2
    why: "A preposition that the document lacks must not become required."
    level: should
    document: "храна котки"
    match: ["храна за котки"]

  - id: nouns-on-stop-lists
    since: 2
    why: "Том (a volume) and под (a floor) are nouns spelled like Russian or Bulgarian function words."
    level: should
    document: "дървен под, втори том"
    match: ["том", "под"]

  - id: phrase-across-preposition
    since: 2
    why: "A phrase holds across a preposition, and its words must still be neighbours."
    mode: phrase
    document: "баница със сирене и чай със захар"
    match: ["баница със сирене"]
    no_match: ["баница със захар"]
