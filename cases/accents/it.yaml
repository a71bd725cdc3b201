trap: accents
lang: it
cases:
  - id: final-accent-typed-bare
    why: The accent on a stressed final vowel is often left out, and the stemmer expects it.
    document: università della città
    match: [universita, citta, UNIVERSITÀ]

  - id: accent-typed-as-apostrophe
    why: An apostrophe stands in for the final accent, above all in capitals.
    document: CAFFE' DI QUALITA'
    match: [caffè, qualità]

  - id: final-accent-word-first
    why: metà (half) and meta (goal) are different words.
    level: should
    level_in: {1: must}
    document: metà
    match: [metà]
    outranks: [meta]
