trap: inflection
lang: es
cases:
  - id: plural-of-nouns
    since: 2
    why: The plural adds -s after a vowel and -es after a consonant.
    document: zapatos y relojes
    match: [zapato, reloj]

  - id: gender-and-number
    since: 2
    why: Nouns and adjectives change their last vowel for gender and add -s for number.
    document: enfermero cansado
    match: [enfermeras, cansada]

  - id: accented-verb-endings
    since: 2
    why: Past tenses carry an accent in the ending, which a stemmer needs to see.
    document: compró lo que vendían
    match: [comprar, vender]

  - id: inflected-capitals
    since: 2
    why: An ending in capitals has to be lowercased before a stemmer can see it.
    document: HABITACIONES PEQUEÑAS
    match: [habitación, pequeño]

  - id: infinitive-in-document
    since: 2
    why: A gerund or a future finds the infinitive of a regular verb.
    document: trabajar y viajar
    match: [trabajando, VIAJARÁ]

  - id: stem-changes
    since: 2
    why: Final z becomes c in the plural, and many verbs change their stem vowel.
    level: should
    document: luces que duermen
    match: [luz, dormir]

  - id: shared-first-letters
    since: 2
    why: Shirt and lorry, window and advantage, folder and carpenter share only their first letters.
    document: camisa ventana carpeta
    no_match: [camión, ventaja, carpintero]
