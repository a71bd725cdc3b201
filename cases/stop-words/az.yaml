trap: stop-words
lang: az
cases:
  - id: english-stop-words
    since: 2
    why: Horse, dog and, once folded, work are spelled like English stop words.
    document: at, it və iş
    match: [at, it, iş]

  - id: function-word-not-required
    since: 2
    why: A stop word must not become required.
    level: should
    document: çay mürəbbə
    match: [çay və mürəbbə]

  - id: phrase-across-conjunction
    since: 2
    why: A phrase runs across a conjunction and keeps its order.
    mode: phrase
    document: Leyli və Məcnun operası
    match: [Leyli və Məcnun]
    no_match: [Məcnun və Leyli]
