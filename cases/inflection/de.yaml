trap: inflection
lang: de
cases:
  - id: plural-e
    since: 2
    why: The plural in -e and the singular find each other.
    document: Tische und ein Teppich
    match: [Tisch, Teppiche]

  - id: plural-n-and-en
    since: 2
    why: Most feminine nouns form the plural with -n or -en.
    document: Lampen für die Wohnung
    match: [Lampe, Wohnungen]

  - id: plural-er
    since: 2
    why: Many neuter nouns form the plural with -er.
    document: Bilder vom Kleid
    match: [Bild, Kleider]

  - id: plural-with-umlaut
    since: 2
    why: Many plurals put an umlaut on the stem vowel as well as adding an ending.
    document: Häuser mit Baum
    match: [Haus, Bäume]

  - id: case-endings
    since: 2
    why: The genitive adds -es and the dative plural adds -n.
    document: Ende des Krieges in den Ländern
    match: [Krieg, Land, Länder]

  - id: adjective-endings
    since: 2
    why: An adjective takes an ending for gender, number and case.
    document: ein kleines Zimmer
    match: [klein, kleine, kleinem, kleiner]

  - id: verb-present
    since: 2
    why: The present tense changes its ending with the person.
    document: wir kaufen Gold
    match: [kaufe, kaufst]

  - id: inflected-capitals
    since: 2
    why: Endings and umlauts are recognised only after lowercasing.
    document: GRÜNE STÜHLE
    match: [grün, Stuhl, STÜHLEN]

  - id: sharp-s-before-ending
    since: 2
    why: A stem with ß takes endings like any other stem.
    document: kalte Füße
    match: [Fuß, Füßen]

  - id: plural-s-of-loans
    since: 2
    why: Loanwords take a plural -s that German stemmers often leave on.
    level: should
    document: Autos vor dem Hotel
    match: [Auto, Hotels]

  - id: participle
    since: 2
    why: The past participle adds ge- and may change the stem vowel.
    level: should
    document: Wohnung gesucht, Schlüssel gefunden
    match: [suchen, finden]

  - id: feminine-plural
    since: 2
    why: The feminine suffix -in doubles its n in the plural.
    level: should
    document: Lehrerinnen im Streik
    match: [Lehrerin]

  - id: shared-beginning
    since: 2
    why: Words that only begin alike must not be merged by truncation.
    document: Kartoffel und Schokolade
    no_match: [Karton, Schotte]

  - id: false-endings
    since: 2
    why: The final -er of some nouns belongs to the stem, and cutting it gives another word.
    level: should
    document: Burger im Keller
    no_match: [Burg, Kelle]
