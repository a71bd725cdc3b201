trap: length
lang: uz
cases:
  - id: late-in-a-paragraph
    since: 2
    why: A word at the end of a paragraph must be indexed like one at its start.
    filler: Biz uzoq vaqt turli mavzular haqida gaplashdik.
    filler_length: 400
    document: Poyezd Buxoro tomon ketdi.
    match: [Buxoro]

  - id: long-and-short-words
    since: 2
    why: Words of two letters and of 21 must both survive length limits.
    document: uy loyihasi takomillashtirilmoqda
    match: [uy, takomillashtirilmoqda]
