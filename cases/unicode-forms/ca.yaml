trap: unicode-forms
lang: ca
cases:
  - id: middle-dot
    why: The middle dot in l·l is part of the word, not a boundary.
    document: novel·la il·lustrada
    match: [novel·la, il·lustrada]
    no_match: [lustrada]
