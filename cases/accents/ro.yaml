trap: accents
lang: ro
cases:
  - id: typed-bare
    why: Romanian is widely written without ă, â, î, ș and ț.
    document: țară română
    match: [tara, romana, tara romana]

  - id: cedilla-in-document
    why: Older fonts and keyboards gave ş and ţ with a cedilla for the correct comma below.
    document: Braşov şi Constanţa
    match: [Brașov, Constanța, brasov]

  - id: cedilla-in-query
    why: A legacy keyboard layout still sends cedilla letters to correctly spelled text.
    document: știință
    match: [ştiinţă, ŞTIINŢĂ]

  - id: comma-below-word-first
    why: The comma under ț alone separates fată (girl) from față (face).
    level: should
    level_in: {1: must}
    document: fată
    match: [fată]
    outranks: [față]
