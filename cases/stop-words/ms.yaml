trap: stop-words
lang: ms
cases:
  - id: foreign-stop-words
    since: 2
    why: The words had (limit) and am (general) are stop words only in English.
    document: had laju dan cuti am
    match: [had, am]

  - id: nouns-on-the-indonesian-list
    since: 2
    why: The Indonesian stop list, often borrowed for Malay, holds the nouns for day, work and mother.
    level: should
    document: hari kerja ibu
    match: [hari, kerja, ibu]

  - id: function-word-not-required
    since: 2
    why: A stop word must not become required, whatever its case.
    level: should
    document: kedai buku Melaka
    match: [kedai di Melaka, buku dan kedai, BUKU DARI MELAKA]

  - id: phrase-across-conjunction
    since: 2
    why: A phrase runs across a conjunction and keeps its order.
    mode: phrase
    document: Dewan Bahasa dan Pustaka
    match: [bahasa dan pustaka]
    no_match: [pustaka dan bahasa]
