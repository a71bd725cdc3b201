trap: tokens
lang: sq
cases:
  - id: hyphenated-ending
    since: 2
    why: A hyphen joins place names, and a case ending to an abbreviation.
    document: Tiranë-Durrës, samiti i NATO-s
    match: [durrës, nato]
