trap: tokens
lang: tr
cases:
  - id: hyphen-and-slash
    since: 2
    why: Hyphens join prefixes and slashes join the parts of an address.
    document: e-fatura, Kadıköy/Moda
    match: [fatura, e fatura, kadıköy, moda]

  - id: punctuation-without-space
    since: 2
    why: Punctuation separates words even where the space after it is missing.
    document: peynir,zeytin,domates (taze)!
    match: [zeytin, domates, taze]

  - id: number-plate
    since: 2
    why: A number plate is printed with spaces and often typed without them.
    level: should
    document: plaka 34 KLM 782
    match: [34KLM782]

  - id: number-separators
    since: 2
    why: Turkish groups thousands with a point and puts the percent sign first.
    level: should
    document: fiyat 12.500 TL, %18 indirim
    match: ["12500", 18 indirim]

  - id: html-entity
    since: 2
    why: Stored HTML may spell ö and ç as entities inside a tag.
    level: should
    document: "<p>G&ouml;mlek ve &ccedil;orap</p>"
    match: [gömlek, çorap]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "model RX750"
    match: ["RX750"]
    no_match: ["RX580"]
