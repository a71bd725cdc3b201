trap: inflection
lang: ro
cases:
  - id: adjective-agreement
    since: 2
    why: An adjective takes the gender and number of its noun.
    document: apartament modern
    match: [moderne, modernă]

  - id: suffixed-article
    since: 2
    why: The definite article is an ending on the noun.
    document: trenul și orașele
    match: [tren, oraș]

  - id: genitive-and-dative
    since: 2
    why: The genitive and dative add -lui or -lor, and the plural may turn t into ț.
    level: should
    document: profesor, student
    match: [profesorului, studenților]

  - id: feminine-forms
    since: 2
    why: The dictionary form of a feminine noun ends in ă, which a stemmer knows by its breve.
    document: casele și mașinile
    match: [casă, mașină]

  - id: bare-noun-in-document
    since: 2
    why: A noun with an article or a case ending finds the bare noun.
    document: calculator, hotel
    match: [calculatorul, hotelului]

  - id: verb-endings
    since: 2
    why: Verb endings carry ă, so they have to be removed before the letter is folded.
    document: lucrează și cântăm
    match: [lucra, cânta]

  - id: inflected-capitals
    since: 2
    why: An ending in capitals has to be lowercased before a stemmer can see it.
    document: PREȚURILE PRODUSELOR
    match: [prețuri, produse]

  - id: vowel-alternation
    since: 2
    why: Many feminine nouns change a stem vowel in the plural.
    level: should
    document: fete, școli și cărți
    match: [fată, școală, carte]

  - id: shared-first-letters
    since: 2
    why: Potato and cardboard, shoe and trousers, window and happiness share only their first letters.
    document: cartof pantof fereastră
    no_match: [carton, pantalon, fericire]
