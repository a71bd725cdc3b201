trap: inflection
lang: fi
cases:
  - id: plural-and-genitive
    since: 2
    why: The plural -t and the genitive -n are added to the stem.
    document: talot ja koulun piha
    match: [talo, koulu]

  - id: inner-local-cases
    since: 2
    why: In, out of and into are case endings, and each finds the bare noun.
    document: vanha talo
    match: [talossa, talosta, taloon]

  - id: endings-with-front-vowels
    since: 2
    why: Vowel harmony writes the endings with ä after a front-vowel stem.
    document: kylässä ja metsästä
    match: [kylä, metsä]

  - id: outer-local-cases
    since: 2
    why: At and to are the case endings -lla and -lle.
    document: tavataan asemalla
    match: [asema, asemalle]

  - id: possessive-suffix
    since: 2
    why: A possessive suffix follows the case ending.
    document: autossani
    match: [auto]

  - id: inflected-capitals
    since: 2
    why: Endings are recognised only after lowercasing, which has to cover Ä.
    document: MYYMÄLÄSSÄ TÄNÄÄN
    match: [myymälä, myymälästä]

  - id: consonant-gradation
    since: 2
    why: Gradation weakens k, p and t before many endings.
    level: should
    document: Helsingin kadulla
    match: [Helsinki, katu]

  - id: stem-changes
    since: 2
    why: Nouns in -nen and many in -i change their stem when inflected.
    level: should
    document: naisten lapset
    match: [nainen, lapsi]

  - id: unrelated-words
    since: 2
    why: Words that only begin alike must not be merged by a stemmer or by truncation.
    document: kirkko, kalenteri ja kaupunki
    no_match: [kirja, kala, kauppa]
