trap: tokens
lang: az
cases:
  - id: hyphenated-ending
    since: 2
    why: A hyphen joins an ordinal ending to digits, and the halves of a paired word.
    document: 2019-cu il, alqı-satqı
    match: ["2019", satqı]
