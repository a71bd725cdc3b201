trap: inflection
lang: is
cases:
  - id: case-and-number
    since: 2
    why: A masculine noun swaps -ur for the ending of its case and number.
    level: should
    document: hestar á beit
    match: [hestur, hestum]

  - id: suffixed-article
    since: 2
    why: The definite article is an ending on the noun.
    level: should
    document: húsið við skólann
    match: [hús, skóli]

  - id: vowel-change
    since: 2
    why: A stem a becomes ö in the neuter plural.
    level: should
    document: fyrir börn
    match: [barn]

  - id: unrelated-words
    since: 2
    why: Words that only begin alike must not be merged by truncation.
    document: kartafla, banki og sumar
    no_match: [karfa, banani, sund]
