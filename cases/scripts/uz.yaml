trap: scripts
lang: uz
cases:
  - id: cyrillic-capitals
    since: 2
    why: The Uzbek Cyrillic letters Ў, Қ and Ғ need lowercasing like the Russian ones.
    document: ЎЗБЕК ҚЎШИҒИ
    match: [ўзбек, қўшиғи]

  - id: two-alphabets
    since: 2
    why: Uzbek is written in Cyrillic and in Latin letters, and readers use both.
    level: should
    document: Тошкент
    match: [Toshkent]
