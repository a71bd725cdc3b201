trap: tokens
lang: pt
cases:
  - id: hyphenated-words
    since: 2
    why: A hyphen joins pronouns and the parts of compounds, which are also typed apart.
    document: Aluga-se guarda-roupa!
    match: [aluga, roupa, guarda roupa]

  - id: postcode-without-hyphen
    since: 2
    why: A Brazilian postcode is typed with or without its hyphen.
    level: should
    document: CEP 01310-200
    match: ["01310200"]

  - id: html-entity
    since: 2
    why: Stored HTML may spell ã as an entity inside a tag.
    level: should
    document: "<li>Feij&atilde;o preto</li>"
    match: [feijão]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "modelo RX750"
    match: ["RX750"]
    no_match: ["RX580"]
