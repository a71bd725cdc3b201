trap: stop-words
lang: cs
cases:
  - id: preposition-not-required
    since: 2
    why: "A preposition that the document lacks must not become required."
    level: should
    document: "krmivo kočky"
    match: ["krmivo pro kočky", "Krmivo PRO kočky"]

  - id: english-stop-words
    since: 2
    why: "Most (bridge) and not (of musical notes) are nouns that English stop lists hold."
    document: "Karlův most, zápis not"
    match: ["most", "not"]

  - id: noun-that-folds-to-a-stop-word
    since: 2
    why: "Byt (a flat) differs from the stop word být only by its length mark."
    level: should
    document: "slunný byt"
    match: ["byt", "BYT"]

  - id: nouns-on-the-stop-list
    since: 2
    why: "Zprávy (news) and strana (party) are everyday nouns that Lucene's Czech stop list holds."
    level: should
    document: "politická strana a zprávy"
    match: ["zprávy", "strana"]

  - id: phrase-across-preposition
    since: 2
    why: "A phrase holds across a preposition, and its words must still be neighbours."
    mode: phrase
    document: "káva s mlékem a čaj s citronem"
    match: ["káva s mlékem"]
    no_match: ["káva s citronem"]

  - id: stem-is-a-stop-word
    since: 2
    why: "páka (lever) is a content word, though a stop list that runs after the stemmer takes it for pak."
    document: "řadicí páka"
    match: ["páka"]
