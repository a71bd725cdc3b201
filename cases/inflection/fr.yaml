trap: inflection
lang: fr
cases:
  - id: plural-in-s
    since: 2
    why: The regular plural adds an s that is not pronounced.
    document: des jardins et des voitures
    match: [jardin, voiture]

  - id: plural-in-x
    since: 2
    why: Nouns in -al and -eau make their plural in -aux and -eaux.
    document: journal du bateau
    match: [journaux, bateaux]

  - id: feminine-participle
    since: 2
    why: A participle agrees with its noun, and a stemmer knows -ée only while it has its accent.
    document: une jupe plissée
    match: [plissé, plissés]

  - id: feminine-in-iere
    since: 2
    why: Job titles in -ier have a feminine in -ière, whose accent is part of the ending.
    document: la caissière
    match: [caissier, caissiers]

  - id: inflected-capitals
    since: 2
    why: An ending in capitals has to be lowercased before a stemmer can see it.
    document: PORTES FERMÉES
    match: [porte, fermé]

  - id: verb-endings
    since: 2
    why: The infinitive stands for the tenses of a regular verb.
    document: vous cherchez, ils dansaient
    match: [chercher, danser]

  - id: elided-plural-in-capitals
    since: 2
    why: The elided article comes off in capitals too, before the noun is stemmed.
    document: les écharpes
    match: [L'ÉCHARPE]

  - id: irregular-plural
    since: 2
    why: A few common nouns change their stem in the plural.
    level: should
    document: travaux et yeux
    match: [travail, œil]

  - id: shared-first-letters
    since: 2
    why: Hat and chapel, chicken and octopus, market and goods share only their first letters.
    document: chapeau poulet marché
    no_match: [chapelle, poulpe, marchandise]
