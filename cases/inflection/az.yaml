trap: inflection
lang: az
cases:
  - id: plural
    since: 2
    why: The plural is -lar or -lər, by vowel harmony.
    level: should
    document: kitablar və şəkillər
    match: [kitab, şəkil]

  - id: case-endings
    since: 2
    why: Case is marked by an ending on the noun.
    level: should
    document: məktəbdə, bazardan, evin
    match: [məktəb, bazar, ev]

  - id: inflected-capital-query
    since: 2
    why: An inflected query in capitals needs Azerbaijani lowercasing before its ending comes off.
    level: should
    document: qapı və müəllim
    match: [QAPILARI, MÜƏLLİMLƏR]

  - id: final-consonant-softens
    since: 2
    why: Final q and k become ğ and y before a vowel.
    level: should
    document: uşağın çörəyi
    match: [uşaq, çörək]

  - id: shared-first-letters
    since: 2
    why: Watermelon, potato and window only begin like ant, cardboard and paw.
    document: qarpız kartof pəncərə
    no_match: [qarışqa, karton, pəncə]
