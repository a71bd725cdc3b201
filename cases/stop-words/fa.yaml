trap: stop-words
lang: fa
cases:
  - id: extra-preposition
    since: 2
    why: "A preposition or conjunction in the query must not become required."
    level: should
    document: "اجاره آپارتمان شیراز"
    match: ["اجاره آپارتمان در شیراز", "آپارتمان برای اجاره"]

  - id: nouns-spelled-like-prepositions
    since: 2
    why: "Quince and zinc are spelled like the prepositions to and on."
    level: should
    document: "مربای به و قرص روی"
    match: ["به", "روی"]

  - id: phrase-across-preposition
    since: 2
    why: "A phrase keeps its preposition and the order of the nouns around it."
    mode: phrase
    document: "پرواز تهران به مشهد"
    match: ["تهران به مشهد"]
    no_match: ["مشهد به تهران"]
