trap: routing
lang: tr
cases:
  - id: writer-for-german-user
    why: A writer's name is the same in every language.
    locale: de
    document: Orhan Pamuk
    match: [Orhan Pamuk, pamuk]

  - id: resort-for-dutch-user
    why: Travellers search for a place by the name that it has at home.
    locale: nl
    document: Bodrum otel
    match: [Bodrum]

  - id: product-code-for-english-user
    why: A product code belongs to no language.
    locale: en
    document: Bosch SMS46 fiyat
    match: [SMS46, bosch sms46]
    no_match: [SMS48]

  - id: english-game-title
    why: Turkish pages keep a game's English title, so a detector calls the query English.
    document: Rocket League oyun
    match: [Rocket League]
