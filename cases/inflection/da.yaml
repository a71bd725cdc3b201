trap: inflection
lang: da
cases:
  - id: plural-endings
    since: 2
    why: The plurals in -er and -e and their singulars find each other.
    document: biler og en hund
    match: [bil, hunde]

  - id: definite-singular
    since: 2
    why: The definite article is the ending -en or -et.
    document: stolen ved et bord
    match: [stol, bordet]

  - id: definite-plural-and-genitive
    since: 2
    why: The definite plural -erne and the genitive -s stack on one stem.
    document: skolernes ferie
    match: [skole, skolerne]

  - id: verb-endings
    since: 2
    why: The present tense adds -r and the passive adds -s.
    document: vi spiser fisk
    match: [spise, spises]

  - id: doubled-consonant
    since: 2
    why: A consonant after a short stressed vowel is doubled before an ending.
    document: katten på et hotel
    match: [kat, hoteller]

  - id: inflected-capitals
    since: 2
    why: Endings are recognised only after lowercasing, which has to cover Æ, Ø and Å.
    document: SMÅ RØDE VÆRELSER
    match: [rød, værelse]

  - id: stem-changes
    since: 2
    why: Some plurals change the stem vowel or drop an unstressed e.
    level: should
    document: bøger om cykler
    match: [bog, cykel]

  - id: unrelated-words
    since: 2
    why: Words that only begin alike must not be merged by a stemmer or by truncation.
    document: kontor med kalender og salat
    no_match: [kontakt, kalde, salami]
