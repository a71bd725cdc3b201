trap: tokens
lang: zh-Hant
cases:
  - id: currency-and-separator
    since: 2
    why: "A price with a currency sign and a thousands separator is typed as bare digits."
    level: should
    document: "特價NT$1,290含運"
    match: ["1290", "1,290"]

  - id: model-code
    since: 2
    why: "A hyphenated model code inside a run is found whole in either case."
    document: "耳機WH-1000XM5開箱"
    match: ["WH-1000XM5", "wh-1000xm5"]
    no_match: ["WH-1000XM4"]

  - id: full-width-separators
    since: 2
    why: "The full-width slash and bar separate words like the ASCII ones."
    document: "套房／雅房｜近車站"
    match: ["雅房", "套房 車站"]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "型號 RX750"
    match: ["RX750"]
    no_match: ["RX580"]

  - id: html-markup
    since: 2
    why: "Tags and entities are markup, so their names are not words of the text."
    level: should
    document: "<span>電話</span>&nbsp;型號"
    match: ["電話"]
    no_match: ["span", "nbsp"]
