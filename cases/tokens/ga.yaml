trap: tokens
lang: ga
cases:
  - id: elision-and-hyphen
    since: 2
    why: An elided d' and a prefixed t- are not part of the word that follows.
    document: d'oscail sé an t-uisce
    match: [oscail, uisce]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "samhail RX750"
    match: ["RX750"]
    no_match: ["RX580"]

  - id: html-markup
    since: 2
    why: "Tags and entities are markup, so their names are not words of the text."
    level: should
    document: "<span>fón</span>&nbsp;samhail"
    match: ["fón"]
    no_match: ["span", "nbsp"]
