trap: stop-words
lang: id
cases:
  - id: foreign-stop-words
    since: 2
    why: The nouns es (ice) and tas (bag) are stop words in Spanish and in Latvian.
    document: es dan tas
    match: [es, tas]

  - id: nouns-on-the-indonesian-list
    since: 2
    why: The usual stop list holds everyday nouns such as ibu (mother) and bulan (moon).
    level: should
    document: ibu pada bulan purnama
    match: [ibu, bulan]

  - id: function-word-not-required
    since: 2
    why: A stop word must not become required, whatever its case.
    level: should
    document: hotel murah Bandung
    match: [hotel di Bandung, hotel yang murah, HOTEL DARI BANDUNG]

  - id: phrase-across-conjunction
    since: 2
    why: A phrase runs across a conjunction and keeps its order.
    mode: phrase
    document: garam dan lada hitam
    match: [garam dan lada]
    no_match: [lada dan garam]
