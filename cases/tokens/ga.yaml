trap: tokens
lang: ga
cases:
  - id: elision-and-hyphen
    since: 2
    why: An elided d' and a prefixed t- are not part of the word that follows.
    document: d'oscail sé an t-uisce
    match: [oscail, uisce]
