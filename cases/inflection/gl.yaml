trap: inflection
lang: gl
cases:
  - id: regular-plural
    since: 2
    why: The plural adds -s after a vowel and -es after r.
    document: libros e mulleres
    match: [libro, muller]

  - id: inflected-capitals
    since: 2
    why: Number and gender endings have to meet after lowercasing, accents included.
    document: CANCIÓN GALEGA
    match: [cancións, galego]

  - id: verb-endings
    since: 2
    why: The infinitive stands for the tenses of a regular verb, accented endings included.
    document: falabamos e cantará
    match: [falar, cantar]

  - id: plural-of-final-l
    since: 2
    why: A noun of several syllables in -l makes its plural in -is.
    level: should
    document: animais
    match: [animal]

  - id: shared-first-letters
    since: 2
    why: Chair and notebook, horse and pumpkin, tablecloth and butter share only their first letters.
    document: cadeira cabalo mantel
    no_match: [caderno, cabaza, manteiga]
