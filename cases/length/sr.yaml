trap: length
lang: sr
cases:
  - id: late-word
    since: 2
    why: "A word that follows a few hundred characters of text is indexed like the first."
    filler: "Јутрос је падала ситна киша, затим је изашло сунце."
    filler_length: 400
    document: "Гаранција произвођача"
    match: ["гаранција"]

  - id: long-and-short
    since: 2
    why: "A very long word and a two-letter one are both searchable."
    document: "оториноларингологија, општина Уб"
    match: ["оториноларингологија", "Уб"]
