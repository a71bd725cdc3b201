trap: length
lang: af
cases:
  - id: late-in-a-paragraph
    since: 2
    why: A word after the first few hundred characters is still indexed.
    filler: "Ons het gister lank gesels en toe huis toe gegaan."
    filler_length: 400
    document: Bring 'n sambreel.
    match: [sambreel]

  - id: long-word-short-word-digits
    since: 2
    why: A word of thirty letters, one of two and a number all have to survive token length limits.
    document: die werkloosheidsversekeringsfonds is 30 dae op ys
    match: [werkloosheidsversekeringsfonds, ys, "30"]
