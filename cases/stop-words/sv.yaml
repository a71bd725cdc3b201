trap: stop-words
lang: sv
cases:
  - id: extra-function-word
    since: 2
    why: A stop word that the document lacks must not become required, even with å or a capital.
    level: should
    document: hotell Gotland
    match: [hotell på Gotland, Ett hotell]

  - id: english-stop-words
    since: 2
    why: The nouns and (duck) and is (ice) vanish under an English stop list.
    document: en and på tunn is
    match: [and, is]

  - id: noun-on-the-stop-list
    since: 2
    why: The noun vår (spring) is spelled like the pronoun for our.
    level: should
    document: tidig vår
    match: [vår]

  - id: phrase-across-stop-word
    since: 2
    why: A removed stop word has to leave the same gap in the document and in the phrase.
    mode: phrase
    document: kaffe med mjölk
    match: [kaffe med mjölk]
    no_match: [mjölk med kaffe]

  - id: stem-is-a-stop-word
    since: 2
    why: "hane (male) is a content word, though a stop list that runs after the stemmer takes it for han."
    document: "ung hane"
    match: ["hane"]
