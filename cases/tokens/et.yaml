trap: tokens
lang: et
cases:
  - id: colon-and-slash
    since: 2
    why: A colon or a slash ends a word.
    document: "e-pood: ost/müük"
    match: [müük]
