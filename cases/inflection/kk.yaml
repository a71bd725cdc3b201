trap: inflection
lang: kk
cases:
  - id: plural
    since: 2
    why: The plural begins with т, л or д, according to the sound before it.
    level: should
    document: кітаптар, балалар, қыздар
    match: [кітап, бала, қыз]

  - id: case-ending-in-query
    since: 2
    why: A query with a case ending finds the bare noun, in capitals too.
    level: should
    document: мектеп, қала
    match: [мектепте, ҚАЛАДАН]

  - id: shared-first-letters
    since: 2
    why: Watermelon, fish and rain only begin like crow, axe and nut.
    document: қарбыз балық жаңбыр
    no_match: [қарға, балта, жаңғақ]
