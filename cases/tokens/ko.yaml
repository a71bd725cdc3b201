trap: tokens
lang: ko
cases:
  - id: middle-dot-list
    since: 2
    why: "The middle dot and the slash separate the items of a Korean list."
    document: "서울·경기/인천 날씨"
    match: ["경기", "인천", "서울 날씨"]

  - id: thousands-separator
    since: 2
    why: "A price printed with a thousands separator is typed without it."
    level: should
    document: "월 29,000원"
    match: ["29000", "29000원"]

  - id: model-code
    since: 2
    why: "A model code is found in either case, also with a particle written onto it."
    document: "갤럭시 SM-S921N을 샀다"
    match: ["SM-S921N", "sm-s921n"]
    no_match: ["SM-S926N"]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "모델 RX750"
    match: ["RX750"]
    no_match: ["RX580"]

  - id: html-markup
    since: 2
    why: "Tags and entities are markup, so their names are not words of the text."
    level: should
    document: "<span>전화</span>&nbsp;모델"
    match: ["전화"]
    no_match: ["span", "nbsp"]
