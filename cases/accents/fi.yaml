trap: accents
lang: fi
cases:
  - id: a-umlaut-is-a-letter
    why: säde (ray) and sade (rain) are different words.
    level: should
    level_in: {1: must}
    document: säde
    match: [säde, SÄDE]
    outranks: [sade]

  - id: plain-vowel-word-first
    why: A searcher who types valittaa (complain) wants it before välittää (care).
    level: should
    level_in: {1: must}
    document: valittaa
    match: [valittaa]
    outranks: [välittää]

  - id: typed-bare
    why: Finns keep ä and ö apart, but a foreign keyboard leaves only a and o.
    level: should
    document: Jyväskylä ja Töölö
    match: [jyvaskyla, toolo]
