trap: tokens
lang: gu
cases:
  - id: hyphen-and-slash
    since: 2
    why: "A hyphen and a slash separate words that are searched alone."
    document: "દાળ-ભાત રોટલી/પૂરી"
    match: ["ભાત", "પૂરી", "દાળ ભાત"]

  - id: rupee-abbreviation
    since: 2
    why: "The abbreviation for rupees touches a number that is typed without its commas."
    level: should
    document: "સહાય રૂ.1,20,000"
    match: ["120000", "1,20,000"]

  - id: number-plate
    since: 2
    why: "A Latin code in Gujarati text is found in either case."
    document: "વાહન GJ-05 નોંધણી"
    match: ["gj-05"]
    no_match: ["GJ-06"]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "મોડેલ RX750"
    match: ["RX750"]
    no_match: ["RX580"]

  - id: html-markup
    since: 2
    why: "Tags and entities are markup, so their names are not words of the text."
    level: should
    document: "<span>ફોન</span>&nbsp;મોડેલ"
    match: ["ફોન"]
    no_match: ["span", "nbsp"]
