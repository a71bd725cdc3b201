trap: tokens
lang: hi
cases:
  - id: hyphenated-pair
    since: 2
    why: "The words of a hyphenated pair are searched alone or with a space."
    document: "माता-पिता की सहमति"
    match: ["पिता", "माता पिता"]

  - id: lakh-separators
    since: 2
    why: "A number grouped in lakhs is typed without its commas."
    level: should
    document: "इनाम ₹1,50,000"
    match: ["150000", "1,50,000"]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "मॉडल RX750"
    match: ["RX750"]
    no_match: ["RX580"]

  - id: html-markup
    since: 2
    why: "Tags and entities are markup, so their names are not words of the text."
    level: should
    document: "<span>फोन</span>&nbsp;मॉडल"
    match: ["फोन"]
    no_match: ["span", "nbsp"]
