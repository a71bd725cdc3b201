trap: inflection
lang: pt
cases:
  - id: plural-of-nouns
    since: 2
    why: The plural adds -s after a vowel and -es after r.
    document: livros e mulheres
    match: [livro, mulher]

  - id: gender-and-number
    since: 2
    why: Nouns add -s for number, and adjectives also change their last vowel for gender.
    document: menino bonito
    match: [meninos, bonitas]

  - id: accented-verb-endings
    since: 2
    why: Some tenses carry an accent or a tilde in the ending, which a stemmer needs to see.
    document: falávamos e venderão
    match: [falar, vender]

  - id: inflected-capitals
    since: 2
    why: An ending in capitals has to be lowercased, marks included, before a stemmer can see it.
    document: INFORMAÇÕES TURÍSTICAS
    match: [informação, turístico]

  - id: infinitive-in-document
    since: 2
    why: A past tense or a gerund finds the infinitive of a regular verb.
    document: comprar e trabalhar
    match: [comprou, TRABALHANDO]

  - id: plurals-that-change-the-stem
    since: 2
    why: Nouns in -l, -ão and -m lose that ending in the plural.
    level: should
    document: hotéis, pães e viagens
    match: [hotel, pão, viagem]

  - id: shared-first-letters
    since: 2
    why: Chair and notebook, card and cartilage, ham and president share only their first letters.
    document: cadeira cartão presunto
    no_match: [caderno, cartilagem, presidente]
