trap: length
lang: eu
cases:
  - id: late-in-a-long-text
    since: 2
    why: "A word after the first thousand is lost where an index keeps only a document's start."
    filler: "Atzo luze hitz egin genuen eta gero etxera joan ginen."
    filler_length: 12000
    document: Hartu aterkia.
    match: [aterkia]

  - id: long-word-short-word-digits
    since: 2
    why: A word of 22 letters, one of two and a number all have to survive token length limits.
    document: telekomunikazioetarako 40 gela eta ur hotza
    match: [telekomunikazioetarako, ur, "40"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "orrialdea 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "telefonoa 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
