trap: compounds
lang: da
cases:
  - id: two-parts
    why: Danish closes its compounds, and the head names the kind of thing.
    document: køkkenbord
    match: [køkken, bord]
    no_match: [sofabord]

  - id: linking-e
    why: Some Danish first parts take a linking e.
    document: hundefoder
    match: [hund, foder]
