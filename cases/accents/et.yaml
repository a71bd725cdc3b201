trap: accents
lang: et
cases:
  - id: capitals
    since: 2
    why: Õ and Ü need lowercasing even where they are never folded.
    document: ÕPETAJA ÜLIKOOLIS
    match: [õpetaja, ülikoolis]

  - id: typed-bare
    since: 2
    why: Visitors type place names without the marks on ä and õ.
    level: should
    document: Pärnu ja Võru
    match: [parnu, voru]
