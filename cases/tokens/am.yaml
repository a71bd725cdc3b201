trap: tokens
lang: am
cases:
  - id: ethiopic-punctuation
    since: 2
    why: "The Ethiopic word space, comma and full stop separate words without a blank."
    document: "ጤፍ፡ስንዴ፣ገብስ።"
    match: ["ጤፍ", "ስንዴ", "ገብስ"]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "ሞዴል RX750"
    match: ["RX750"]
    no_match: ["RX580"]

  - id: html-markup
    since: 2
    why: "Tags and entities are markup, so their names are not words of the text."
    level: should
    document: "<span>ስልክ</span>&nbsp;ሞዴል"
    match: ["ስልክ"]
    no_match: ["span", "nbsp"]
