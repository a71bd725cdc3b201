trap: stop-words
lang: nb
cases:
  - id: extra-function-word
    since: 2
    why: A stop word that the document lacks must not become required, even with å or a capital.
    level: should
    document: hytte Geilo
    match: [hytte på Geilo, En hytte]

  - id: english-stop-words
    since: 2
    why: The words by (town), is (ice) and to (two) vanish under an English stop list.
    document: by med is til to
    match: [by, is, to]

  - id: noun-on-the-stop-list
    since: 2
    why: The noun vår (spring) is spelled like the pronoun for our.
    level: should
    document: tidlig vår
    match: [vår]

  - id: phrase-across-stop-word
    since: 2
    why: A removed stop word has to leave the same gap in the document and in the phrase.
    mode: phrase
    document: vafler med brunost
    match: [vafler med brunost]
    no_match: [brunost med vafler]

  - id: stem-is-a-stop-word
    since: 2
    why: "hane (rooster) is a content word, though a stop list that runs after the stemmer takes it for han."
    document: "hane og høne"
    match: ["hane"]
