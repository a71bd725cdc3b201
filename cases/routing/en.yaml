trap: routing
lang: en
cases:
  - id: film-title-for-dutch-user
    why: Dutch users search for English films by their English titles.
    locale: nl
    document: Pulp Fiction
    match: [Pulp Fiction, pulp]
    no_match: [Pulp Western]

  - id: title-that-looks-german
    why: The English title starts with a German article, which misleads a detector and a German stop list.
    locale: de
    document: Die Hard
    match: [Die Hard, hard]

  - id: gift-is-also-german
    why: Gift is poison in German, yet a German user who types it may want the English page.
    locale: de
    level: should
    level_in: {1: must}
    document: Gift card
    match: [Gift, gift card]

  - id: pain-is-also-french
    why: Pain is bread in French, yet a French user who types it may want the English page.
    locale: fr
    level: should
    level_in: {1: must}
    document: Back pain
    match: [pain, back pain]

  - id: band-name-for-turkish-user
    why: A band keeps its name in every language.
    locale: tr
    document: Pink Floyd
    match: [Pink Floyd, floyd]

  - id: spanish-place-name
    why: A Spanish place name does not make the page about it Spanish.
    locale: es
    document: San Juan fog
    match: [San Juan]
    no_match: [San Miguel]

  - id: error-code-for-japanese-user
    why: Programmers paste English error messages whatever their interface language.
    locale: ja
    document: Error 404
    match: [Error 404, "404"]
    no_match: [Error 503]

  - id: product-for-arabic-user
    why: Arabic speakers type product names in Latin letters.
    locale: ar
    document: Samsung S24 Ultra
    match: [Samsung S24, s24 ultra]

  - id: software-for-hebrew-user
    why: Hebrew speakers type the names of programs in Latin letters.
    locale: he
    document: Microsoft Word font
    match: [Microsoft Word]

  - id: french-loan-phrase
    why: A French phrase inside English text is found, although a detector calls the query French.
    document: Lemon creme brulee
    match: [creme brulee]

  - id: plural-for-french-user
    why: An English query needs English stemming even when the interface is French.
    locale: fr
    level: should
    document: Red fox
    match: [foxes]
