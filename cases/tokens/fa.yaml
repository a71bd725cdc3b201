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
