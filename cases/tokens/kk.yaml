trap: tokens
lang: kk
cases:
  - id: hyphenated-words
    since: 2
    why: A hyphen joins paired words and follows an ordinal in digits.
    document: ата-ана, 11-сынып
    match: [ата ана, сынып, "11"]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "модель RX750"
    match: ["RX750"]
    no_match: ["RX580"]

  - id: html-markup
    since: 2
    why: "Tags and entities are markup, so their names are not words of the text."
    level: should
    document: "<span>телефон</span>&nbsp;модель"
    match: ["телефон"]
    no_match: ["span", "nbsp"]
