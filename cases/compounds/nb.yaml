trap: compounds
lang: nb
cases:
  - id: linking-s
    why: Norwegian joins many first parts with an s.
    document: arbeidsmiljø
    match: [arbeid, miljø, arbeidsmiljø]

  - id: reversed-parts
    why: Melkesjokolade is chocolate and sjokolademelk is milk, though their parts are the same.
    level: should
    level_in: {1: must}
    document: sjokolademelk
    match: [sjokolade, melk]
    no_match: [melkesjokolade]
