trap: tokens
lang: es
cases:
  - id: hyphen-and-slash
    since: 2
    why: Hyphens and slashes join words that are also searched for alone.
    document: "Castilla-La Mancha: compra/venta"
    match: [castilla, venta]

  - id: thousands-point
    since: 2
    why: Spain groups thousands with a point that searchers do not type.
    level: should
    document: premio de 25.000 euros
    match: ["25000"]

  - id: html-entity
    since: 2
    why: Stored HTML may spell ñ as an entity inside a tag.
    level: should
    document: "<p>Ba&ntilde;era blanca</p>"
    match: [bañera]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "modelo RX750"
    match: ["RX750"]
    no_match: ["RX580"]
