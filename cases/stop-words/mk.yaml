trap: stop-words
lang: mk
cases:
  - id: preposition-not-required
    since: 2
    why: "A preposition that the document lacks must not become required."
    level: should
    document: "храна мачки"
    match: ["храна за мачки"]

  - id: nouns-on-stop-lists
    since: 2
    why: "Том (a volume) and под (a floor) are nouns spelled like Russian or Macedonian function words."
    level: should
    document: "дрвен под, втор том"
    match: ["том", "под"]

  - id: phrase-across-preposition
    since: 2
    why: "A phrase holds across a preposition, and its words must still be neighbours."
    mode: phrase
    document: "бурек со месо и пита со сирење"
    match: ["бурек со месо"]
    no_match: ["бурек со сирење"]
