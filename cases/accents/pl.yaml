trap: accents
lang: pl
cases:
  - id: l-with-stroke
    why: ł has no decomposition, so stripping combining marks leaves it behind.
    document: mały Wrocław
    match: [maly, wroclaw, WROCŁAW]

  - id: ogonek-acute-and-dot
    why: Polish is often typed with plain letters for ą, ę, ć, ś, ź and ż.
    document: książka gęś źrebię
    match: [ksiazka, ges, zrebie]

  - id: capital-l-with-stroke
    why: Ł needs both lowercasing and folding, in either order.
    document: Łomża
    match: [łomża, lomza, LOMZA]

  - id: l-with-stroke-is-a-letter
    why: łaska (grace) and laska (walking stick) are different words.
    level: should
    level_in: {1: must}
    document: łaska
    match: [łaska, Łaska]
    outranks: [laska]

  - id: ogonek-word-first
    why: sąd (court) and sad (orchard) are different words.
    level: should
    level_in: {1: must}
    document: sąd
    match: [sąd, SĄD]
    outranks: [sad]

  - id: prefix-typed-bare
    why: A prefix typed with l has to reach a word that starts with ł.
    mode: prefix
    document: łazienka
    match: [laz, łaz, LAZIE]
