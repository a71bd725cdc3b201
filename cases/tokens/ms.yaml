trap: tokens
lang: ms
cases:
  - id: hyphen-and-slash
    since: 2
    why: Hyphens join prefixes to words and digits, and slashes join alternatives.
    document: e-dompet, lelaki/perempuan (ke-15)
    match: [dompet, perempuan, "15"]

  - id: ringgit-amount
    since: 2
    why: The currency sign touches the amount, whose thousands are grouped with a comma.
    level: should
    document: gaji RM2,500
    match: [RM2500, "RM 2,500"]

  - id: apostrophe-omitted
    since: 2
    why: Names from Arabic and titles are typed without their apostrophe.
    level: should
    document: Dato' Sa'id
    match: [said, dato]

  - id: html-markup
    since: 2
    why: Tags and entities in stored HTML separate words and are not words themselves.
    level: should
    document: "<p>Rendang&nbsp;daging</p>"
    match: [rendang daging]
    no_match: [nbsp]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "model RX750"
    match: ["RX750"]
    no_match: ["RX580"]
