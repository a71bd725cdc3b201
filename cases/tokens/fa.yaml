trap: tokens
lang: fa
cases:
  - id: persian-punctuation
    since: 2
    why: "The Persian comma, question mark and guillemets touch the word and are no part of it."
    document: "«برنج»،روغن/شکر؟"
    match: ["برنج", "روغن", "شکر"]

  - id: thousands-separator
    since: 2
    why: "A price with the Arabic thousands separator is typed as bare digits."
    level: should
    document: "۲۵٬۰۰۰ تومان"
    match: ["۲۵۰۰۰", "25000"]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "مدل RX750"
    match: ["RX750"]
    no_match: ["RX580"]

  - id: html-markup
    since: 2
    why: "Tags and entities are markup, so their names are not words of the text."
    level: should
    document: "<span>تلفن</span>&nbsp;مدل"
    match: ["تلفن"]
    no_match: ["span", "nbsp"]
