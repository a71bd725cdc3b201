trap: accents
lang: cs
cases:
  - id: typed-bare
    why: Czech is often typed without the háček and the length mark.
    document: příliš žluťoučký
    match: [prilis, zlutoucky, PŘÍLIŠ]

  - id: ring-above
    why: ů is a long u and is typed as u.
    document: dům a stůl
    match: [dum, stul, DŮM]

  - id: length-word-first
    why: Vowel length separates dráha (track) from drahá (dear).
    level: should
    level_in: {1: must}
    document: dráha
    match: [dráha]
    outranks: [drahá]
