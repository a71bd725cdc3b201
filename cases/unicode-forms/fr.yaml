trap: unicode-forms
lang: fr
cases:
  - id: decomposed-document
    why: A letter followed by a combining accent is the same text as the precomposed letter.
    source: Unicode Standard Annex 15, section 1.1
    document: "re\u0301sume\u0301 de the\u0300se"
    match: [résumé, thèse, "re\u0301sume\u0301"]

  - id: decomposed-query
    why: A query pasted from a file name can arrive decomposed while the index is composed.
    document: château médiéval
    match: ["cha\u0302teau", "me\u0301die\u0301val", "CHA\u0302TEAU"]

  - id: combining-mark-is-not-a-separator
    why: Cutting at a combining accent finds lit (bed) in délit (offence).
    source: Unicode Standard Annex 29, rule WB4
    document: "de\u0301lit grave"
    match: [délit, delit]
    no_match: [lit]

  - id: decomposed-word-first
    why: An exact field has to compose its text too, or a decomposed pêche (peach) ties with péché (sin).
    level: should
    level_in: {1: must}
    document: "pe\u0302che"
    match: [pêche, PÊCHE]
    outranks: ["pe\u0301che\u0301"]

  - id: elided-article
    why: An elided article is joined by an apostrophe, and the noun must be found without it.
    document: l'hôpital d'Orléans
    match: [hôpital, Orléans, l'hôpital, hopital]

  - id: elision-with-curly-apostrophe
    why: Typeset French elides with ’, which a list that knows only ' does not remove.
    document: l’usine d’Amiens
    match: [usine, Amiens, l'usine]

  - id: curly-apostrophe-in-query
    why: Phones turn a typed apostrophe into ’, also inside a word that has no article.
    document: aujourd'hui la presqu'île
    match: [aujourd’hui, presqu’île]

  - id: elision-in-query
    why: The elided article in a query is not a word that the document has to contain.
    document: une belle histoire
    match: [l'histoire, d’histoire]

  - id: elided-conjunction
    why: Longer words such as lorsque and jusque elide too.
    document: lorsqu'Anne chante jusqu'ici
    match: [Anne, Anne chante]

  - id: narrow-no-break-space
    why: French puts a narrow no-break space inside guillemets and before ! and ?.
    document: "«\u202FBienvenue\u202F!\u202F»"
    match: [bienvenue, Bienvenue !]

  - id: inflected-words-find-themselves
    why: If only one side stems, an inflected word no longer finds itself.
    document: chevaux nationaux
    match: [chevaux, nationaux]

  - id: prefix-decomposed
    why: An unfinished query can end in a combining accent.
    mode: prefix
    document: légumes frais
    match: ["le\u0301", "le\u0301gu"]
    no_match: ["le\u0301za"]

  - id: phrase-with-curly-apostrophe
    why: The shape of an apostrophe does not change which words are neighbours.
    mode: phrase
    document: grande salle d’attente
    match: [salle d'attente, grande salle]
    no_match: [d'attente salle]
