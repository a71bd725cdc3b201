trap: stop-words
lang: da
cases:
  - id: extra-function-word
    since: 2
    why: A stop word that the document lacks must not become required, even with å or a capital.
    level: should
    document: sommerhus Bornholm
    match: [sommerhus på Bornholm, Et sommerhus]

  - id: english-stop-words
    since: 2
    why: The nouns and (duck) and is (ice cream) vanish under an English stop list.
    document: stegt and og is
    match: [and, is]

  - id: name-on-the-stop-list
    since: 2
    why: The name Hans is spelled like the pronoun for his.
    level: should
    document: Hans Jensen
    match: [Hans]

  - id: phrase-across-stop-word
    since: 2
    why: A removed stop word has to leave the same gap in the document and in the phrase.
    mode: phrase
    document: rødgrød med fløde
    match: [rødgrød med fløde]
    no_match: [fløde med rødgrød]

  - id: stem-is-a-stop-word
    since: 2
    why: "hane (rooster) is a content word, though a stop list that runs after the stemmer takes it for han."
    document: "hane og høne"
    match: ["hane"]
