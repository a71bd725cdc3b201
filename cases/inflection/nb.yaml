trap: inflection
lang: nb
cases:
  - id: plural-endings
    since: 2
    why: The plural in -er and the singular find each other.
    document: biler og en hest
    match: [bil, hester]

  - id: definite-in-three-genders
    since: 2
    why: The definite article is the ending -en, -a or -et, by gender.
    document: stolen, boka og huset
    match: [stol, bok, hus]

  - id: definite-plural-and-genitive
    since: 2
    why: The definite plural -ene and the genitive -s stack on one stem.
    document: skolenes ferie
    match: [skole, skolene]

  - id: verb-endings
    since: 2
    why: The present and past tense add -r and -t to the infinitive.
    document: vi kaster ballen
    match: [kaste, kastet]

  - id: inflected-capitals
    since: 2
    why: Endings are recognised only after lowercasing, which has to cover Æ, Ø and Å.
    document: RØDE BÅTER
    match: [rød, båten]

  - id: stem-changes
    since: 2
    why: Some plurals change the stem vowel or contract the stem.
    level: should
    document: bøker om sykler
    match: [bok, sykkel]

  - id: unrelated-words
    since: 2
    why: Words that only begin alike must not be merged by a stemmer or by truncation.
    document: kontor med kalender og salat
    no_match: [kontakt, kalv, salami]
