trap: tokens
lang: is
cases:
  - id: punctuation-and-slash
    since: 2
    why: A slash or a bracket ends a word.
    document: kaup/sala (Selfoss)
    match: [sala]
