trap: accents
lang: lv
cases:
  - id: typed-bare
    since: 2
    why: "Macrons, carons and cedillas are left out when typing, and their letters have capitals."
    document: "Ķekava, ģimene un žāvētājs"
    match: ["kekava", "zavetajs", "ĢIMENE"]
