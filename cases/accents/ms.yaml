trap: accents
lang: ms
cases:
  - id: capitals
    since: 2
    why: Signs and queries are often in capitals.
    document: LAPANGAN Terbang
    match: [lapangan, TERBANG]

  - id: accent-in-loanword
    since: 2
    why: Shop signs put an accent on e that standard spelling leaves out.
    document: kafé di Ipoh
    match: [kafe, KAFÉ]
