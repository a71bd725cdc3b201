trap: accents
lang: af
cases:
  - id: marks-typed-bare
    since: 2
    why: The circumflex and the diaeresis are often left out when typing.
    document: môre reën dit
    match: [more, reen]

  - id: capitals
    since: 2
    why: A capital with a circumflex needs lowercasing too.
    document: WÊRELD SE NUUS
    match: [wêreld]
