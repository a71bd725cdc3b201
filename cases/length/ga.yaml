trap: length
lang: ga
cases:
  - id: late-in-a-paragraph
    since: 2
    why: A word after the first few hundred characters is still indexed.
    filler: "Bhí an aimsir go breá inné agus shiúil muid abhaile."
    filler_length: 400
    document: Féach an caisleán.
    match: [caisleán]

  - id: long-word-short-word-digits
    since: 2
    why: A word of twenty letters, one of two and a number all have to survive token length limits.
    document: "grianghrafadóireacht: 12 bhád, bó amháin"
    match: [grianghrafadóireacht, bó, "12"]
