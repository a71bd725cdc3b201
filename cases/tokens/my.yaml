trap: tokens
lang: my
cases:
  - id: section-marks
    since: 2
    why: "The Burmese comma and full stop touch the word before them and are no part of it."
    document: "ရန်ကုန်၊ပဲခူး။"
    match: ["ရန်ကုန်", "ပဲခူး"]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "မော်ဒယ် RX750"
    match: ["RX750"]
    no_match: ["RX580"]

  - id: html-markup
    since: 2
    why: "Tags and entities are markup, so their names are not words of the text."
    level: should
    document: "<span>ဖုန်း</span>&nbsp;မော်ဒယ်"
    match: ["ဖုန်း"]
    no_match: ["span", "nbsp"]
