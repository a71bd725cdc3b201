trap: tokens
lang: hy
cases:
  - id: armenian-punctuation
    since: 2
    why: "The Armenian full stop, the but mark and a hyphen before an ending are no part of a word."
    document: "Հասցե՝ ԱՄՆ-ում, Բոստոն։"
    match: ["հասցե", "ԱՄՆ", "Բոստոն"]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "մոդել RX750"
    match: ["RX750"]
    no_match: ["RX580"]

  - id: html-markup
    since: 2
    why: "Tags and entities are markup, so their names are not words of the text."
    level: should
    document: "<span>հեռախոս</span>&nbsp;մոդել"
    match: ["հեռախոս"]
    no_match: ["span", "nbsp"]
