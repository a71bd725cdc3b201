trap: accents
lang: sw
cases:
  - id: letter-case
    since: 2
    why: Headlines and queries in capitals meet lowercase text.
    document: JAMHURI YA KENYA na Zanzibar
    match: [jamhuri, ZANZIBAR]
