trap: stop-words
lang: ja
cases:
  - id: extra-particle
    since: 2
    why: "A particle in the query must not become a required word."
    level: should
    document: "大阪 ラーメン 餃子"
    match: ["大阪のラーメン", "ラーメンと餃子", "大阪でラーメン"]

  - id: nouns-spelled-like-particles
    since: 2
    why: "The nouns for crab, peach and seaweed are spelled with the same kana as particles."
    document: "かに、もも、のりの通販"
    match: ["かに", "もも", "のり"]

  - id: english-stop-words-as-terms
    since: 2
    why: "IT and the A of a blood type are content words, though an English stop list drops them."
    document: "IT企業で働くA型の人"
    match: ["IT", "A型"]
    no_match: ["B型"]

  - id: phrase-across-particle-order
    since: 2
    why: "A phrase across a particle keeps the direction that its word order gives."
    mode: phrase
    document: "成田から羽田まで移動"
    match: ["成田から羽田", "羽田まで"]
    no_match: ["羽田から成田"]
