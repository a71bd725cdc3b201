trap: inflection
lang: af
cases:
  - id: plural-endings
    since: 2
    why: The plurals in -e and -s and their singulars find each other.
    level: should
    document: boeke op die tafel
    match: [boek, tafels]

  - id: plural-changes-spelling
    since: 2
    why: Before -e a consonant is doubled after a short vowel and a long vowel is written single.
    level: should
    document: katte in bome
    match: [kat, boom]

  - id: past-participle
    since: 2
    why: The past tense puts ge- before the verb.
    level: should
    document: hy het gewerk
    match: [werk]

  - id: unrelated-words
    since: 2
    why: Words that only begin alike must not be merged by truncation.
    document: kantoor, winkel en koerant
    no_match: [kantien, winter, koers]
