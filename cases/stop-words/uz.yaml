trap: stop-words
lang: uz
cases:
  - id: foreign-stop-words
    since: 2
    why: Dog, bread and flour are spelled like English and Italian stop words.
    document: it, non va un
    match: [it, non, un]

  - id: function-word-not-required
    since: 2
    why: A stop word must not become required.
    level: should
    document: olma uzum
    match: [olma va uzum]

  - id: phrase-across-conjunction
    since: 2
    why: A phrase runs across a conjunction and keeps its order.
    mode: phrase
    document: Tohir va Zuhra dostoni
    match: [Tohir va Zuhra]
    no_match: [Zuhra va Tohir]
