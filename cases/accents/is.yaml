trap: accents
lang: is
cases:
  - id: thorn-and-eth
    why: þ and ð have no decomposition and are typed as th and d abroad.
    document: Þingvellir Hafnarfjörður
    match: [thingvellir, hafnarfjordur, þingvellir]
