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

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "μοντέλο RX750"
    match: ["RX750"]
    no_match: ["RX580"]

  - id: html-markup
    since: 2
    why: "Tags and entities are markup, so their names are not words of the text."
    level: should
    document: "<span>τηλέφωνο</span>&nbsp;μοντέλο"
    match: ["τηλέφωνο"]
    no_match: ["span", "nbsp"]

  - id: html-entity-letters
    since: 2
    why: "HTML has a named entity for each Greek letter."
    level: should
    document: "&Alpha;&Theta;&Eta;&Nu;&Alpha;"
    match: ["ΑΘΗΝΑ"]
