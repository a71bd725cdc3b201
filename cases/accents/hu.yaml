trap: accents
lang: hu
cases:
  - id: double-acute
    why: ő and ű lie outside Latin-1, so small folding tables miss them.
    document: Győr gyűrű
    match: [gyor, gyuru, GYŐR]

  - id: double-acute-typed-as-umlaut
    why: A keyboard without ő and ű offers ö and ü as the nearest letters.
    level: should
    level_in: {1: must}
    document: hűtő
    match: [hütö, huto]

  - id: vowel-marks-make-the-word
    why: kör (circle), kor (age) and kór (disease) are three words.
    level: should
    level_in: {1: must}
    document: kör
    match: [kör, KÖR]
    outranks: [kor, kór]
