trap: inflection
lang: sv
cases:
  - id: plural-endings
    since: 2
    why: The plurals in -ar and -or and their singulars find each other.
    document: bilar och en blomma
    match: [bil, blommor]

  - id: definite-forms
    since: 2
    why: The definite article is an ending, -en in the singular and -arna in the plural.
    document: stolen vid väggarna
    match: [stol, vägg, stolarna]

  - id: verb-endings
    since: 2
    why: The present and past tense add -r and -de to the infinitive.
    document: vi målade taket
    match: [måla, målar]

  - id: inflected-capitals
    since: 2
    why: Endings are recognised only after lowercasing, which has to cover Å, Ä and Ö.
    document: GRÖNA BÅTAR
    match: [grön, båt]

  - id: harder-forms
    since: 2
    why: Light stemmers miss a plural that changes its vowel and often the neuter article -et.
    level: should
    document: böcker om huset
    match: [bok, hus]

  - id: unrelated-words
    since: 2
    why: Words that only begin alike must not be merged by a stemmer or by truncation.
    document: kontor med kalender och mat
    no_match: [kontakt, kalla, matta]
