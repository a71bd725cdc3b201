trap: routing
lang: nl
cases:
  - id: painter-for-english-user
    why: A person's name is the same in every language.
    locale: en
    document: Rembrandt van Rijn
    match: [Rembrandt, van Rijn]

  - id: club-for-turkish-user
    why: A club keeps its name in every language.
    locale: tr
    document: Ajax Utrecht
    match: [Ajax, ajax utrecht]

  - id: word-shared-with-german
    why: Dutch and German spell strand and hotel alike, so the query belongs to neither.
    locale: de
    level: should
    level_in: {1: must}
    document: Hotel Strand Texel
    match: [Strand, hotel strand]

  - id: english-loan-words
    why: Dutch borrows these words from English, so a detector calls the query English.
    document: Laptop deal vandaag
    match: [laptop deal]
