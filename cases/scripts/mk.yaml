trap: scripts
lang: mk
cases:
  - id: kje-is-a-letter
    why: "Ќ decomposes into к and an acute but is a letter of its own, so a house comes before a hook."
    level: should
    level_in: {1: must}
    document: "стара куќа"
    match:
      - "куќа"
      - "КУЌА"
    outranks:
      - "стара кука"

  - id: letters-beyond-russian
    since: 2
    why: "Ѓ, Ѕ and Џ lie outside the range А to Я and have small forms like any letter."
    document: "ЃОРЃИ, ЅВЕЗДА, ЏАМИЈА"
    match: ["ѓорѓи", "ѕвезда", "џамија"]
