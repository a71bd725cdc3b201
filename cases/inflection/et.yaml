trap: inflection
lang: et
cases:
  - id: plural-and-cases
    since: 2
    why: Number and case are endings on one stem.
    document: raamatud koolis
    match: [raamatute, koolist]

  - id: inflected-capitals
    since: 2
    why: Endings are recognised only after lowercasing.
    document: TÖÖTAJATELE
    match: [töötaja, töötajad]

  - id: gradation
    since: 2
    why: Gradation changes the stem itself, so tuba (room) becomes toa- before an ending.
    level: should
    document: toas on soe
    match: [tuba]

  - id: unrelated-words
    since: 2
    why: Words that only begin alike must not be merged by a stemmer or by truncation.
    document: kalender, kartul ja raamat
    no_match: [kala, karu, raadio]
