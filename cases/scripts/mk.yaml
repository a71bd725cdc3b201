trap: scripts
lang: mk
cases:
  - id: kje-is-a-letter
    why: "Ќ decomposes into к and an acute but is a letter of its own, so a house comes before a hook."
    document: "стара куќа"
    match:
      - "куќа"
      - "КУЌА"
    outranks:
      - "стара кука"
