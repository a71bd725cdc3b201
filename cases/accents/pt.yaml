trap: accents
lang: pt
cases:
  - id: tilde-typed-bare
    why: The tilde of ã and õ is left out on foreign keyboards.
    document: pão de São João
    match: [pao, sao joao, JOÃO]

  - id: bare-suffix-and-stemmer
    why: The stemmer knows -ção and -ções only with their marks, so the bare typing can get another stem.
    document: informação sobre eleições
    match: [informacao, eleicoes, informacao eleicoes]

  - id: national-spellings
    why: Brazil writes ô and ê where Portugal writes ó and é in the same word.
    document: gênero econômico
    match: [género, económico, economico]

  - id: spelling-before-the-reform
    why: Older Brazilian text has accents and diaereses that the 1990 agreement removed.
    document: idéia tranqüila
    match: [ideia, tranquila]

  - id: bare-and-inflected
    why: The plural of -ção is -ções, which a stemmer cannot see once the marks are gone.
    level: should
    document: promoções
    match: [promocao, promoção]

  - id: open-and-closed-vowel
    why: avó (grandmother) and avô (grandfather) differ only in the kind of accent.
    level: should
    level_in: {1: must}
    document: avó
    match: [avó, AVÓ]
    outranks: [avô]

  - id: cedilla-word-first
    why: força (strength) and forca (gallows) are different words.
    level: should
    level_in: {1: must}
    document: força
    match: [força]
    outranks: [forca]
