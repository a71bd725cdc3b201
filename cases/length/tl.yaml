trap: length
lang: tl
cases:
  - id: late-in-a-paragraph
    since: 2
    why: A word after the first few hundred characters is still indexed.
    filler: "Matagal kaming nag-usap kahapon bago umuwi."
    filler_length: 400
    document: Magdala ng payong.
    match: [payong]

  - id: long-word-short-word-digits
    since: 2
    why: A word of 21 letters, one of two and a number all have to survive token length limits.
    document: oo, pinakamakapangyarihan sa 20 bansa
    match: [pinakamakapangyarihan, oo, "20"]
