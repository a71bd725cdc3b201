trap: accents
lang: tl
cases:
  - id: enye
    since: 2
    why: The capital Ñ is lowercased, and is often typed as n.
    level: should
    document: PARAÑAQUE
    match: [parañaque, paranaque]

  - id: stress-marks
    since: 2
    why: Dictionaries mark stress and the glottal stop, which everyday writing leaves out.
    level: should
    document: salitâ
    match: [salita]
