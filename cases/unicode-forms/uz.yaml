trap: unicode-forms
lang: uz
cases:
  - id: letter-mark-as-apostrophe
    since: 2
    why: The mark in oʻ and gʻ is typed as whichever apostrophe the keyboard gives.
    level: should
    document: gʻisht va koʻprik
    match: [g'isht, ko‘prik, ko’prik]

  - id: glottal-mark-in-query
    since: 2
    why: The sign for a glottal stop is typed as a modifier letter, as an apostrophe or not at all.
    level: should
    document: ta'lim vazirligi
    match: [taʼlim, talim]

  - id: letter-mark-is-not-a-separator
    since: 2
    why: The mark in oʻ and gʻ belongs to the letter and does not end the word.
    document: toʻgʻri yoʻl
    match: [TOʻGʻRI]
    no_match: [ri]
