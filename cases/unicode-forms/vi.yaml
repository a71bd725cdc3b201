trap: unicode-forms
lang: vi
cases:
  - id: mark-order
    why: A dot below and a circumflex mean the same in either order.
    source: The Unicode Standard, section 3.11
    document: "Vie\u0302\u0323t Nam"
    match: [Việt, "Vie\u0323\u0302t", viet]

  - id: partly-composed
    why: Some Vietnamese keyboards send a composed vowel followed by a combining tone.
    document: phở cuốn
    match: ["phơ\u0309", "cuô\u0301n", "phơ\u0309 cuô\u0301n"]

  - id: decomposed-tone-word-first
    why: A decomposed tone mark still separates má (mother) from ma (ghost) and mả (grave).
    level: should
    level_in: {1: must}
    document: "ma\u0301"
    match: [má]
    outranks: [ma, "ma\u0309"]
