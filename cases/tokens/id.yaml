trap: tokens
lang: id
cases:
  - id: html-markup
    since: 2
    why: Tags and entities in stored HTML separate words and are not words themselves.
    level: should
    document: "<li>Kopi&nbsp;bubuk</li>"
    match: [kopi bubuk]
    no_match: [nbsp]

  - id: hyphen-and-slash
    since: 2
    why: Hyphens and slashes join words that are also searched for alone.
    document: Jakarta-Surabaya, pria/wanita!
    match: [surabaya, wanita, jakarta surabaya]

  - id: rupiah-amount
    since: 2
    why: The currency sign touches the amount, whose thousands are grouped with a point.
    level: should
    document: ongkos Rp15.000
    match: ["15000", Rp 15.000]

  - id: apostrophe-omitted
    since: 2
    why: Arabic loanwords are written with and without an apostrophe.
    level: should
    document: salat Jum'at
    match: [jumat]

  - id: digit-for-reduplication
    since: 2
    why: Informal writing puts 2 after a word instead of repeating it.
    level: should
    document: oleh2 khas Malang
    match: [oleh-oleh]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "model RX750"
    match: ["RX750"]
    no_match: ["RX580"]
