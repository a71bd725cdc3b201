trap: tokens
lang: gl
cases:
  - id: hyphen-and-slash
    since: 2
    why: Hyphens and slashes join words that are also searched for alone.
    document: Vigo-Ourense, ida/volta
    match: [ourense, volta]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "modelo RX750"
    match: ["RX750"]
    no_match: ["RX580"]

  - id: html-markup
    since: 2
    why: "Tags and entities are markup, so their names are not words of the text."
    level: should
    document: "<span>teléfono</span>&nbsp;modelo"
    match: ["teléfono"]
    no_match: ["span", "nbsp"]
