trap: inflection
lang: eu
cases:
  - id: plural
    since: 2
    why: The plural -ak is an ending on the noun.
    document: liburuak salgai
    match: [liburu]

  - id: singular-article
    since: 2
    why: The article -a is an ending on the noun, which stemmers often leave on.
    level: should
    document: etxea salgai
    match: [etxe]

  - id: dative-in-capitals
    since: 2
    why: The dative -ari is recognised only after lowercasing.
    document: LAGUNARI IDATZI
    match: [lagun, lagunak]

  - id: local-cases
    since: 2
    why: From and to are the case endings -tik and -ra.
    level: should
    document: Bilbotik etxera
    match: [Bilbo, etxe]

  - id: unrelated-words
    since: 2
    why: Words that only begin alike must not be merged by a stemmer or by truncation.
    document: eskola, ardoa eta lagun
    no_match: [eskua, ardatz, labe]
