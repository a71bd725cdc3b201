trap: inflection
lang: sw
cases:
  - id: ki-vi-class
    since: 2
    why: Nouns in ki- form the plural by changing the prefix to vi-.
    level: should
    document: vitabu na kiti
    match: [kitabu, viti]

  - id: m-wa-class
    since: 2
    why: Nouns for people change the prefix m- to wa- in the plural.
    level: should
    document: watoto na mkulima
    match: [mtoto, wakulima]

  - id: m-mi-class
    since: 2
    why: Nouns for plants and many things change the prefix m- to mi- in the plural.
    level: should
    document: miti na mlima
    match: [mti, milima]

  - id: ma-plural
    since: 2
    why: Many nouns have no prefix in the singular and take ma- in the plural.
    level: should
    document: magari na duka
    match: [gari, maduka]

  - id: locative
    since: 2
    why: The ending -ni means at or in a place.
    level: should
    document: yuko sokoni
    match: [soko]

  - id: verb-prefixes
    since: 2
    why: Subject and tense are prefixes on the verb stem.
    level: should
    document: wanafunzi wanasoma
    match: [kusoma, alisoma]

  - id: inflected-capitals
    since: 2
    why: A class prefix is recognised only after lowercasing.
    level: should
    document: VIATU VIPYA
    match: [kiatu]

  - id: unrelated-words
    since: 2
    why: Words that only begin alike must not be merged by a stemmer or by truncation.
    document: barabara, samaki na chakula
    no_match: [baraka, samani, chaki]

  - id: ny-plural
    since: 2
    why: Many nouns in u- or w- form the plural with a nasal prefix.
    level: should
    document: nyimbo za injili
    match: [wimbo]

  - id: adjective-agreement
    since: 2
    why: An adjective takes the class prefix of its noun.
    level: should
    document: nyumba kubwa
    match: [mkubwa, kikubwa]

  - id: passive
    since: 2
    why: The passive puts -w- before the final vowel of the verb.
    level: should
    document: chakula kinapikwa
    match: [kupika]
