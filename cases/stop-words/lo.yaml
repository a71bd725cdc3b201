trap: stop-words
lang: lo
cases:
  - id: extra-function-word
    since: 2
    why: "A preposition in the query must not become required."
    level: should
    document: "ໂຮງແຮມ ວຽງຈັນ"
    match: ["ໂຮງແຮມ ໃນ ວຽງຈັນ", "ໂຮງແຮມ ຢູ່ ວຽງຈັນ"]

  - id: phrase-across-conjunction
    since: 2
    why: "A phrase keeps its conjunction and the order of the nouns around it."
    mode: phrase
    document: "ໄກ່ ແລະ ເປັດ"
    match: ["ໄກ່ ແລະ ເປັດ"]
    no_match: ["ເປັດ ແລະ ໄກ່"]
