trap: length
lang: is
cases:
  - id: late-in-a-paragraph
    since: 2
    why: A word after the first few hundred characters is still indexed.
    filler: "Við töluðum lengi saman í gær og fórum svo heim."
    filler_length: 400
    document: Þar er sundlaug.
    match: [sundlaug]

  - id: long-word-short-word-digits
    since: 2
    why: A word of 28 letters, one of two and a number all have to survive token length limits.
    document: atvinnuleysistryggingasjóður í 10 ár
    match: [atvinnuleysistryggingasjóður, ár, "10"]
