trap: scripts
lang: lo
cases:
  - id: word-inside-run
    since: 2
    why: "Lao puts no spaces between words, so a dictionary has to find the breaks."
    document: "ແມ່ໄປຕະຫຼາດຊື້ປາ"
    match: ["ຕະຫຼາດ", "ຊື້", "ແມ່"]
    no_match: ["ໂຮງຮຽນ"]

  - id: vowel-marks-are-not-accents
    since: 2
    why: "A vowel above or below the consonant is all that tells a crab from a year."
    document: "ປູ ທະເລ"
    match: ["ປູ"]
    no_match: ["ປີ"]

  - id: tone-marks-distinguish
    since: 2
    why: "News and white differ only in the tone mark."
    document: "ຂ່າວ ກິລາ"
    match: ["ຂ່າວ"]
    no_match: ["ຂາວ"]

  - id: ho-ligatures
    since: 2
    why: "The ligatures ໝ and ໜ are also typed as two letters each."
    level: should
    document: "ໝາກໄມ້ ໜັງສື"
    match: ["ຫມາກໄມ້", "ຫນັງສື"]

  - id: lao-digits
    since: 2
    why: "Lao and ASCII digits write the same numbers."
    document: "ປີ ໑໙໗໕"
    match: ["1975"]
    no_match: ["1957"]
