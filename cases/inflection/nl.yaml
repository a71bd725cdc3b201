trap: inflection
lang: nl
cases:
  - id: plural-en
    since: 2
    why: The plural in -en and the singular find each other.
    document: stoelen en een lamp
    match: [stoel, lampen]

  - id: plural-changes-spelling
    since: 2
    why: Before -en a consonant is doubled after a short vowel and a long vowel is written single.
    document: katten in de boom
    match: [kat, bomen]

  - id: adjective-in-capitals
    since: 2
    why: The endings -e and -en are recognised only after lowercasing.
    document: ZWARTE BROEKEN
    match: [zwart, broek]

  - id: plural-heden
    since: 2
    why: The suffix -heid becomes -heden in the plural.
    document: nieuwe mogelijkheden
    match: [mogelijkheid]

  - id: harder-plurals
    since: 2
    why: A plural can turn s into z or put a diaeresis on its ending.
    level: should
    document: huizen en ideeën
    match: [huis, idee]

  - id: unrelated-words
    since: 2
    why: Words that only begin alike must not be merged by a stemmer or by truncation.
    document: kantoor, paard en winkel
    no_match: [kantine, paars, winst]
