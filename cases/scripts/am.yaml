trap: scripts
lang: am
cases:
  - id: h-homophones
    since: 2
    why: "The letters ሀ, ሐ and ኀ sound the same and are written for each other."
    level: should
    document: "ሐኪም ኃይሌ"
    match: ["ሀኪም", "ሀይሌ"]

  - id: s-and-ts-homophones
    since: 2
    why: "The letters ሠ and ሰ sound the same, and so do ፀ and ጸ."
    level: should
    document: "ሥራ ፀጉር"
    match: ["ስራ", "ጸጉር"]

  - id: glottal-homophones
    since: 2
    why: "The letters ዐ and አ sound the same and are written for each other."
    level: should
    document: "አዲስ ዓመት"
    match: ["አመት", "አዲስ አመት"]

  - id: vowel-orders-distinguish
    since: 2
    why: "Each vowel makes another letter, so an ox is not a door."
    document: "በሬ ገዛ"
    match: ["በሬ"]
    no_match: ["በር", "ብር"]
