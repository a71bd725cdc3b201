trap: accents
lang: is
cases:
  - id: thorn-and-eth
    why: þ and ð have no decomposition and are typed as th and d abroad.
    level: should
    level_in: {1: must}
    document: Þingvellir Hafnarfjörður
    match: [thingvellir, hafnarfjordur, þingvellir]

  - id: capitals
    since: 2
    why: Accented capitals and Æ need lowercasing.
    document: ÍSLENSK ÆVINTÝRI
    match: [íslensk, ævintýri]

  - id: acute-typed-bare
    since: 2
    why: Visitors type place names without the acute accent.
    level: should
    document: Reykjavík
    match: [reykjavik]
