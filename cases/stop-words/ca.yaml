trap: stop-words
lang: ca
cases:
  - id: nouns-like-stop-words
    since: 2
    why: Folded, mà (hand) is a possessive, and be (lamb) is a stop word in English.
    level: should
    document: la mà i el be
    match: [mà, be]

  - id: function-word-not-required
    since: 2
    why: A stop word must not become required.
    level: should
    document: arròs verdures
    match: [arròs amb verdures]

  - id: phrase-across-preposition
    since: 2
    why: A phrase runs across a preposition and keeps its order.
    mode: phrase
    document: pa amb tomàquet
    match: [pa amb tomàquet]
    no_match: [tomàquet amb pa]
