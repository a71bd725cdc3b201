trap: scripts
lang: te
cases:
  - id: vowel-signs-are-not-accents
    since: 2
    why: "Month, blue and yarn differ only in their vowel signs."
    document: "ఒక నెల"
    match: ["నెల"]
    no_match: ["నీలి", "నూలు"]

  - id: two-part-vowel
    since: 2
    why: "The vowel sign ai can be stored as one code point or as two."
    document: "ర\u0C46\u0C56తు బజారు"
    match: ["రైతు", "రైతు బజారు"]

  - id: non-joiner-before-suffix
    since: 2
    why: "A non-joiner keeps a final consonant apart from what follows, and many people type without it."
    level: should
    document: "ఆన్\u200Cలైన్ సేవ"
    match: ["ఆన్లైన్", "ఆన్\u200Cలైన్"]

  - id: telugu-digits
    since: 2
    why: "Telugu and ASCII digits write the same numbers."
    level: should
    document: "సంవత్సరం ౧౯౫౬"
    match: ["1956"]
    no_match: ["1965"]

  - id: consonants-distinguish
    since: 2
    why: "A doubled or retroflex consonant makes another word, so a dream is neither a falsehood nor art."
    document: "మంచి కల"
    match: ["కల"]
    no_match: ["కల్ల", "కళ"]
