trap: scripts
lang: uk
cases:
  - id: letters-beyond-russian
    why: "Ї, Є, І and Ґ lie outside the range А to Я and have small forms like any letter."
    document: "ЇЖАК Євген Ірина ҐАНОК"
    match:
      - "їжак"
      - "євген"
      - "ірина"
      - "ґанок"
  - id: three-apostrophes
    why: "The apostrophe is part of Ukrainian spelling and is typed as any of three characters."
    document: "свіже м’ясо"
    match:
      - "м'ясо"
      - "мʼясо"
      - "м’ясо"
  - id: dotted-i-is-a-letter
    why: "І and и are different vowels, so a cat is not a whale."
    document: "великий кіт"
    match:
      - "кіт"
    no_match:
      - "кит"
  - id: ghe-with-upturn
    why: "Ґрати (bars) and грати (to play) differ in one letter, so the typed one comes first."
    level: should
    level_in: {1: must}
    document: "ґрати вікна"
    match:
      - "ґрати"
    outranks:
      - "грати вдома"
  - id: decomposed-yi
    why: "Ї stored as і plus a diaeresis is canonically the same letter."
    document: "Киі\u0308в столиця"
    match:
      - "Київ"
      - "київ"
