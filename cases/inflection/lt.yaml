trap: inflection
lang: lt
cases:
  - id: masculine-cases
    since: 2
    why: "A noun in -as changes its ending with every case."
    document: "didelis miestas"
    match: ["miesto", "mieste", "miestams"]

  - id: ogonek-endings-in-capitals
    since: 2
    why: "The endings -ų and -ą must be lowercased and stemmed before their ogonek is folded away."
    document: "MOKYKLŲ SĄRAŠAS"
    match: ["mokykla", "mokyklą", "mokyklose"]

  - id: consonant-alternation
    since: 2
    why: "T and d become č and dž before some endings."
    level: should
    document: "medžių sodinimas"
    match: ["medis"]

  - id: shared-first-letters
    since: 2
    why: "A park is not a parquet floor, nor a bank a banquet, nor a cat a disaster."
    document: "parketas, banketas, katastrofa"
    no_match: ["parkas", "bankas", "katė"]
