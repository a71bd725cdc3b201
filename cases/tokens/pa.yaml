trap: tokens
lang: pa
cases:
  - id: hyphen-and-danda
    since: 2
    why: "A hyphen and the danda touch words that are searched alone."
    document: "ਭੈਣ-ਭਰਾ ਆਏ।"
    match: ["ਭਰਾ", "ਭੈਣ ਭਰਾ", "ਆਏ"]

  - id: shortened-postposition
    since: 2
    why: "An apostrophe marks a shortened postposition, and is typed straight or curly."
    document: "ਦਿੱਲੀ ’ਚ ਮੀਂਹ"
    match: ["ਦਿੱਲੀ", "ਦਿੱਲੀ 'ਚ ਮੀਂਹ"]

  - id: lakh-separators
    since: 2
    why: "A number grouped in lakhs is typed without its commas."
    level: should
    document: "ਕਰਜ਼ਾ 3,00,000 ਰੁਪਏ"
    match: ["300000"]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "ਮਾਡਲ RX750"
    match: ["RX750"]
    no_match: ["RX580"]

  - id: html-markup
    since: 2
    why: "Tags and entities are markup, so their names are not words of the text."
    level: should
    document: "<span>ਫੋਨ</span>&nbsp;ਮਾਡਲ"
    match: ["ਫੋਨ"]
    no_match: ["span", "nbsp"]
