trap: accents
lang: ga
cases:
  - id: fada-and-capitals
    since: 2
    why: The fada is lowercased with its vowel and is often left out when typing.
    document: DÚN LAOGHAIRE, Éire
    match: [dún, eire]
