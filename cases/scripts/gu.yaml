trap: scripts
lang: gu
cases:
  - id: vowel-signs-are-not-accents
    since: 2
    why: "Oil and sesame differ only in a vowel sign, and rhythm in another."
    document: "તેલ ડબ્બો"
    match: ["તેલ"]
    no_match: ["તલ", "તાલ"]

  - id: vowel-typed-in-two-parts
    since: 2
    why: "An independent vowel gets typed as અ plus a sign, which no Unicode normal form joins."
    level: should
    document: "\u0A85\u0ABEકાશ \u0A85\u0AC7કતા"
    match: ["આકાશ", "એકતા"]

  - id: gujarati-digits
    since: 2
    why: "Gujarati print uses its own digits, and searchers type either set."
    document: "વર્ષ ૨૦૦૧"
    match: ["2001", "૨૦૦૧"]
    no_match: ["2010"]

  - id: candra-o
    since: 2
    why: "English loans are spelled with the open o or the plain one."
    level: should
    document: "ડૉક્ટર કૉલેજ"
    match: ["ડોક્ટર", "કોલેજ"]

  - id: virama-does-not-split
    since: 2
    why: "The virama joins consonants into a cluster, which must not be cut into words."
    document: "સત્ય બોલો"
    match: ["સત્ય"]
    no_match: ["સત"]

  - id: retroflex-la
    since: 2
    why: "The letter ળ is no variant of લ, so an insult is not a cheek."
    document: "લાલ ગાલ"
    match: ["ગાલ"]
    no_match: ["ગાળ"]
