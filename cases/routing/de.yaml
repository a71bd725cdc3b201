trap: routing
lang: de
cases:
  - id: car-model-for-english-user
    why: A model name is the same in every language.
    locale: en
    document: BMW X5 Test
    match: [BMW X5, x5]
    no_match: [BMW X3]

  - id: composer-for-french-user
    why: A composer's name is the same in French and German.
    locale: fr
    document: Mozart Konzert
    match: [Mozart]

  - id: town-for-turkish-user
    why: People who live in Germany search German pages from a Turkish interface.
    locale: tr
    document: Arzt Stuttgart
    match: [Stuttgart, arzt stuttgart]

  - id: word-shared-with-dutch
    why: German and Dutch spell film and festival alike, so the query belongs to neither.
    locale: nl
    level: should
    level_in: {1: must}
    document: Film Festival Hamburg
    match: [film festival]

  - id: two-languages-in-one-document
    why: A document has one language tag, yet its English half must be found in English.
    locale: en
    document: Brot Rezept / bread bowl
    match: [bread bowl, Brot]

  - id: plural-for-english-user
    why: A German query needs German stemming even when the interface is English.
    locale: en
    level: should
    document: Hund
    match: [Hunde]
