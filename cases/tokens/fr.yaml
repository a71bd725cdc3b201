trap: tokens
lang: fr
cases:
  - id: hyphen-and-slash
    since: 2
    why: Hyphens and slashes join words that are also searched for alone.
    document: Saint-Malo, entrée/sortie
    match: [malo, saint malo, sortie]

  - id: thousands-space
    since: 2
    why: French groups thousands with a narrow space that searchers do not type.
    level: should
    document: "loyer 1\u202F250 euros"
    match: ["1250"]

  - id: apostrophe-omitted
    since: 2
    why: An apostrophe inside a word is often left out of a query.
    level: should
    document: conseil de prud'hommes
    match: [prudhommes]

  - id: html-entity
    since: 2
    why: Stored HTML may spell an accented letter as an entity inside a tag.
    level: should
    document: "<b>P&acirc;tisserie</b> fine"
    match: [pâtisserie]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "modèle RX750"
    match: ["RX750"]
    no_match: ["RX580"]
