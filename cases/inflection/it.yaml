trap: inflection
lang: it
cases:
  - id: plural-of-nouns
    since: 2
    why: The plural replaces the last vowel instead of adding to it.
    document: biglietti, finestre e stazioni
    match: [biglietto, finestra, stazione]

  - id: gender-and-number
    since: 2
    why: Adjectives have four endings for gender and number, and nouns have two.
    document: ragazzo simpatico
    match: [ragazzi, simpatica, simpatiche]

  - id: accented-verb-endings
    since: 2
    why: The future and the remote past end in an accented vowel, which a stemmer needs to see.
    document: parlerà e comprò
    match: [parlare, comprare]

  - id: inflected-capitals
    since: 2
    why: An ending in capitals has to be lowercased, accent included, before a stemmer can see it.
    document: ARRIVERÀ CON LE MACCHINE
    match: [arrivare, macchina]

  - id: infinitive-in-document
    since: 2
    why: A gerund or an imperfect finds the infinitive of a regular verb.
    document: lavorare e dormire
    match: [lavorando, DORMIVANO]

  - id: hard-consonant-plural
    since: 2
    why: An h keeps c and g hard before the plural ending.
    document: banche e alberghi
    match: [banca, albergo]

  - id: elided-article-and-plural
    since: 2
    why: The singular takes an elided article, which has to come off in capitals too.
    document: gli orologi
    match: [l'orologio, DELL'OROLOGIO]

  - id: irregular-plural
    since: 2
    why: A few common nouns change their stem or gender in the plural.
    level: should
    document: uomini e uova
    match: [uomo, uovo]

  - id: shared-first-letters
    since: 2
    why: Hat and coat, cheese and ant, cellar and building site share only their first letters.
    document: cappello formaggio cantina
    no_match: [cappotto, formica, cantiere]
