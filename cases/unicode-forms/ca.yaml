trap: unicode-forms
lang: ca
cases:
  - id: middle-dot
    why: The middle dot in l·l is part of the word, not a boundary.
    document: novel·la il·lustrada
    match: [novel·la, il·lustrada]
    no_match: [lustrada]

  - id: elided-article
    since: 2
    why: An elided article or preposition is joined by either apostrophe, and the noun must be found without it.
    document: l'escola d’Olot
    match: [escola, Olot]
