trap: stop-words
lang: sq
cases:
  - id: foreign-stop-words
    since: 2
    why: The nouns dem (bull) and det (sea) are stop words in German and in Swedish.
    document: një dem në det
    match: [dem, det]

  - id: function-word-not-required
    since: 2
    why: A stop word must not become required.
    level: should
    document: bukë djathë
    match: [bukë dhe djathë]

  - id: phrase-across-preposition
    since: 2
    why: A phrase runs across a preposition and keeps its order.
    mode: phrase
    document: byrek me spinaq
    match: [byrek me spinaq]
    no_match: [spinaq me byrek]
