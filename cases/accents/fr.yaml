trap: accents
lang: fr
cases:
  - id: typed-bare
    why: French is often typed without its acute, grave and circumflex accents.
    document: fenêtre du collège rénové
    match: [fenetre, college, renove]

  - id: bare-capitals-in-document
    why: Capitals are often printed without accents, and the correct spelling must find them.
    document: ECOLE ELEMENTAIRE
    match: [école, élémentaire, École élémentaire]

  - id: accented-capital
    why: É and Î lie outside ASCII and need lowercasing like any other capital.
    document: Église de l'Île
    match: [église, île, ÉGLISE]

  - id: cedilla
    why: The cedilla is left out as readily as an accent.
    document: leçon de français
    match: [lecon, francais, LECON]

  - id: diaeresis
    why: The diaeresis only marks a separate vowel and is often not typed.
    document: Noël en Haïti
    match: [haiti, noel, NOËL]

  - id: oe-ligature
    why: œ has no Unicode decomposition, and most keyboards can only type oe.
    document: cœur de bœuf
    match: [coeur, boeuf, CŒUR]

  - id: oe-ligature-in-query
    why: Autocorrection puts œ in the query where the document has oe.
    document: Oeuvres de ma soeur
    match: [œuvres, sœur, Œuvres]

  - id: wrong-accent
    why: Writers mix up é and è, and the 1990 reform changed some words from one to the other.
    document: crémerie réglementaire
    match: [crèmerie, règlementaire]

  - id: bare-suffix-and-stemmer
    why: A stemmer knows -ité and -ière by their accents, so the bare typing can get another stem.
    document: sécurité routière
    match: [securite, routiere, securite routiere]

  - id: bare-and-inflected
    why: A query can differ from the document in its accents and its ending at once.
    level: should
    document: activités régionales
    match: [activite, activite regionale]

  - id: circumflex-word-first
    why: tâche (task) and tache (stain) are different words.
    level: should
    level_in: {1: must}
    document: tâche difficile
    match: [tâche, TÂCHE]
    outranks: [tache difficile]

  - id: accent-position
    why: côte (coast), côté (side) and cote (rating) differ only in where the accents are.
    level: should
    level_in: {1: must}
    document: côte
    match: [côte]
    outranks: [côté, cote]

  - id: prefix-typed-bare
    why: An unfinished word has to be folded as the index was.
    mode: prefix
    document: théâtre municipal
    match: [thea, théâ, THEAT]
    no_match: [theo]

  - id: phrase-typed-bare
    why: Folding must leave each word in its place, so that a phrase still matches.
    mode: phrase
    document: crème brûlée maison
    match: [creme brulee, brulee maison]
    no_match: [brulee creme, creme maison]
