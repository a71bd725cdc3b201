trap: tokens
lang: hu
cases:
  - id: punctuation-and-slash
    since: 2
    why: A slash or a bracket ends a word.
    document: eladó/kiadó (Szeged)!
    match: [kiadó, Szeged]

  - id: hyphen-before-ending
    since: 2
    why: An abbreviation or a number takes its ending after a hyphen.
    document: az EU-ban 2024-től
    match: [EU, "2024"]

  - id: grouped-digits
    since: 2
    why: Thousands are grouped with a space that searchers leave out.
    level: should
    document: ára 12 990 forint
    match: ["12990"]
