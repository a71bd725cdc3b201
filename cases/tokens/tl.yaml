trap: tokens
lang: tl
cases:
  - id: hyphen
    since: 2
    why: A hyphen follows a prefix before a vowel and joins a repeated word.
    document: mag-aral araw-araw!
    match: [mag-aral, araw]

  - id: contracted-particle
    since: 2
    why: The particle ay is shortened to 'y on the word before it.
    level: should
    document: ako'y Pilipino
    match: [ako]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "modelo RX750"
    match: ["RX750"]
    no_match: ["RX580"]

  - id: html-markup
    since: 2
    why: "Tags and entities are markup, so their names are not words of the text."
    level: should
    document: "<span>telepono</span>&nbsp;modelo"
    match: ["telepono"]
    no_match: ["span", "nbsp"]
