trap: stop-words
lang: sw
cases:
  - id: extra-conjunction
    since: 2
    why: The conjunction na (and) must not become required where the document has a comma.
    level: should
    document: wali, maharagwe
    match: [wali na maharagwe]

  - id: extra-function-word
    since: 2
    why: A connective that the document lacks must not become required.
    level: should
    document: bei mahindi
    match: [bei ya mahindi, Bei Za Mahindi]

  - id: foreign-stop-words
    since: 2
    why: The numeral mia (hundred) vanishes under an Italian stop list.
    document: watu mia moja
    match: [mia]

  - id: phrase-across-stop-word
    since: 2
    why: A phrase keeps its order across a connective.
    mode: phrase
    document: mji wa Dar es Salaam
    match: [mji wa Dar, Dar es Salaam]
    no_match: [Salaam wa mji]

  - id: phrase-with-other-function-word
    since: 2
    why: In a quoted phrase bila (without) is not na (with).
    level: should
    mode: phrase
    document: chai bila sukari
    match: [chai bila sukari]
    no_match: [chai na sukari]
