trap: length
lang: eu
cases:
  - id: late-in-a-paragraph
    since: 2
    why: A word after the first few hundred characters is still indexed.
    filler: "Atzo luze hitz egin genuen eta gero etxera joan ginen."
    filler_length: 400
    document: Hartu aterkia.
    match: [aterkia]

  - id: long-word-short-word-digits
    since: 2
    why: A word of 22 letters, one of two and a number all have to survive token length limits.
    document: telekomunikazioetarako 40 gela eta ur hotza
    match: [telekomunikazioetarako, ur, "40"]
