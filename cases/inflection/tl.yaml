trap: inflection
lang: tl
cases:
  - id: verb-infix
    since: 2
    why: The infix -um- goes inside the root of the verb.
    level: should
    document: kumain at sumulat
    match: [kain, sulat]

  - id: linker
    since: 2
    why: The linker -ng is attached to a word that ends in a vowel.
    level: should
    document: magandang umaga
    match: [maganda]

  - id: aspect
    since: 2
    why: Aspect changes the prefix and repeats the first syllable of the root.
    level: should
    document: nagluluto siya
    match: [magluto]

  - id: unrelated-words
    since: 2
    why: Words that only begin alike must not be merged by a stemmer or by truncation.
    document: bahay, kalabasa at salamin
    no_match: [baha, kalabaw, salamat]
