trap: tokens
lang: el
cases:
  - id: punctuation-and-slash
    since: 2
    why: "Guillemets, a slash and a hyphen separate words."
    document: "«Αργώ», αγορά/ενοικίαση, Πάτρα-Κόρινθος"
    match: ["αργώ", "ενοικίαση", "Κόρινθος"]

  - id: elided-preposition
    since: 2
    why: "A preposition loses its vowel to an apostrophe, which has several shapes."
    document: "απ’ την Κρήτη"
    match: ["απ' την Κρήτη"]

  - id: dotted-abbreviation
    since: 2
    why: "An abbreviation is written with or without dots, and thousands with or without a point."
    level: should
    document: "Φ.Π.Α. 1.500 ευρώ"
    match: ["ΦΠΑ", "1500 ευρώ"]
