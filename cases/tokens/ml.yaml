trap: tokens
lang: ml
cases:
  - id: hyphen-and-slash
    since: 2
    why: "A hyphen and a slash separate words that are searched alone."
    document: "വരവ്-ചെലവ് അരി/ഗോതമ്പ്"
    match: ["ചെലവ്", "അരി"]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "മോഡൽ RX750"
    match: ["RX750"]
    no_match: ["RX580"]

  - id: html-markup
    since: 2
    why: "Tags and entities are markup, so their names are not words of the text."
    level: should
    document: "<span>ഫോൺ</span>&nbsp;മോഡൽ"
    match: ["ഫോൺ"]
    no_match: ["span", "nbsp"]
