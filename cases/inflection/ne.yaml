trap: inflection
lang: ne
cases:
  - id: plural
    since: 2
    why: "The plural हरू is written onto the noun."
    document: "किसानहरू आए"
    match: ["किसान"]

  - id: case-suffixes
    since: 2
    why: "Case suffixes are written onto the noun."
    document: "नेपालको सरकारले"
    match: ["नेपाल", "सरकार"]

  - id: case-in-query
    since: 2
    why: "A query with a case suffix should find the bare noun."
    document: "नयाँ विद्यालय"
    match: ["विद्यालयमा", "विद्यालयलाई"]

  - id: unrelated-words
    since: 2
    why: "India, paper and market begin like weight, crow and hawk, which truncation would merge them with."
    document: "भारत कागज बजार"
    match: ["कागज"]
    no_match: ["भार", "काग", "बाज"]
