trap: tokens
lang: ur
cases:
  - id: urdu-punctuation
    since: 2
    why: "The Urdu comma and question mark separate words even without a space."
    document: "آٹا،چینی/چاول؟"
    match: ["آٹا", "چینی", "چاول"]

  - id: year-sign
    since: 2
    why: "A hamza after a year marks the Common Era and is left out of searches."
    level: should
    document: "انتخابات 2018ء"
    match: ["2018", "انتخابات 2018"]

  - id: latin-code
    since: 2
    why: "A Latin code in Urdu text is found in either case."
    document: "پرواز PK-303 منسوخ"
    match: ["pk-303"]
    no_match: ["PK-304"]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "ماڈل RX750"
    match: ["RX750"]
    no_match: ["RX580"]

  - id: html-markup
    since: 2
    why: "Tags and entities are markup, so their names are not words of the text."
    level: should
    document: "<span>فون</span>&nbsp;ماڈل"
    match: ["فون"]
    no_match: ["span", "nbsp"]
