trap: scripts
lang: bg
cases:
  - id: short-i-is-a-letter
    until: 1
    why: "Й is a letter of its own, and stripping its breve turns one hero into several, so the typed form comes first."
    document: "народен герой"
    match:
      - "герой"
    outranks:
      - "народни герои"
  - id: hard-sign-is-a-vowel
    why: "Ъ is a full vowel in Bulgarian and no silent sign, so a road is neither sweat nor the abbreviation for Friday."
    document: "дълъг път"
    match:
      - "път"
      - "ДЪЛЪГ"
    no_match:
      - "пот"
      - "пт"
  - id: suffixed-article
    why: "The definite article is written onto the end of the noun."
    level_in: {1: should}
    document: "градът и реката"
    match:
      - "град"
      - "река"
