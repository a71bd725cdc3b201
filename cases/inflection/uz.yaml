trap: inflection
lang: uz
cases:
  - id: plural-and-case
    since: 2
    why: Number and case are marked by endings on the noun.
    level: should
    document: kitoblar maktabda
    match: [kitob, maktab]

  - id: ending-in-query
    since: 2
    why: A query with a case ending finds the bare noun, in capitals too.
    level: should
    document: shahar
    match: [SHAHARDAN]

  - id: shared-first-letters
    since: 2
    why: Potato, tree and market only begin like cardboard, degree and cucumber.
    document: kartoshka daraxt bozor
    no_match: [karton, daraja, bodring]
