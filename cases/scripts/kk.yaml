trap: scripts
lang: kk
cases:
  - id: kazakh-capitals
    since: 2
    why: The Kazakh letters Ә, І, Қ, Ұ, Ө and Ң need lowercasing like the Russian ones.
    document: ӘНШІ ҚҰРАЛ ӨҢІР
    match: [әнші, құрал, өңір]

  - id: russian-keyboard
    since: 2
    why: Without a Kazakh layout, қ and ғ are typed as к and г.
    level: should
    document: Қарағанды
    match: [Караганды]

  - id: latin-i-for-cyrillic
    since: 2
    why: A Latin i often stands in for the identical Cyrillic letter.
    level: should
    document: "б\u0069л\u0069м"
    match: [білім]
