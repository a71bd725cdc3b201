trap: tokens
lang: ca
cases:
  - id: hyphenated-pronoun
    since: 2
    why: A weak pronoun follows its verb after a hyphen.
    document: Cal comprar-ho!
    match: [comprar]
