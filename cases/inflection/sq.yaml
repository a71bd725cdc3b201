trap: inflection
lang: sq
cases:
  - id: suffixed-article
    since: 2
    why: The definite article is an ending, which replaces the final ë of a feminine noun.
    level: should
    document: qyteti dhe shkolla
    match: [qytet, shkollë]

  - id: plural-and-case
    since: 2
    why: A plural with its article or case ending finds the bare noun, in capitals too.
    level: should
    document: student, mal
    match: [studentët, MALEVE]

  - id: stem-changes
    since: 2
    why: Some nouns drop or change a stem vowel in the plural.
    level: should
    document: librat dhe netët
    match: [libër, natë]

  - id: shared-first-letters
    since: 2
    why: Chair, apple and flag only begin like carrot, molecule and flame.
    document: karrige mollë flamur
    no_match: [karrotë, molekulë, flakë]
