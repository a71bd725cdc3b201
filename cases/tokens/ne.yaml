trap: tokens
lang: ne
cases:
  - id: hyphen-and-danda
    since: 2
    why: "A hyphen and the danda touch words that are searched alone."
    document: "पोखरा-बुटवल सडक बन्द।"
    match: ["बुटवल", "बन्द"]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "मोडेल RX750"
    match: ["RX750"]
    no_match: ["RX580"]

  - id: html-markup
    since: 2
    why: "Tags and entities are markup, so their names are not words of the text."
    level: should
    document: "<span>फोन</span>&nbsp;मोडेल"
    match: ["फोन"]
    no_match: ["span", "nbsp"]
