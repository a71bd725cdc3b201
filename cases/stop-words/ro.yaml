trap: stop-words
lang: ro
cases:
  - id: english-stop-word
    since: 2
    why: The noun an (year) is a stop word only in English.
    document: un an bun
    match: [an]

  - id: nouns-on-the-romanian-list
    since: 2
    why: The month mai is spelled like an adverb, and pană (feather) like până (until) once folded.
    level: should
    document: pană în luna mai
    match: [pană, mai]

  - id: function-word-not-required
    since: 2
    why: A stop word must not become required, whatever its accent or case.
    level: should
    document: bilete avion Cluj
    match: [bilete de avion, BILETE PENTRU CLUJ, avion în Cluj]

  - id: phrase-across-preposition
    since: 2
    why: A phrase runs across a preposition and keeps its order.
    mode: phrase
    document: ciorbă de legume proaspete
    match: [ciorbă de legume]
    no_match: [legume de ciorbă]
