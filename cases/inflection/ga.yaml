trap: inflection
lang: ga
cases:
  - id: eclipsis
    since: 2
    why: Eclipsis puts a consonant before the first letter of the word.
    document: i mBaile Átha Cliath agus i gCorcaigh
    match: [baile, Corcaigh]

  - id: lenition
    since: 2
    why: Lenition puts h after the first consonant of the word.
    document: mo charr
    match: [carr]

  - id: prefix-before-capital-vowel
    since: 2
    why: A prefixed n has no hyphen before a capital, so Irish lowercasing has to split it off.
    level: should
    document: Ár nAthair
    match: [athair]

  - id: plural
    since: 2
    why: A plural makes the last consonant slender or adds an ending.
    level: should
    document: leabhair agus cailíní
    match: [leabhar, cailín]

  - id: unrelated-words
    since: 2
    why: Words that only begin alike must not be merged by a stemmer or by truncation.
    document: cathair, solas agus capall
    no_match: [cathaoir, soláthar, captaen]
