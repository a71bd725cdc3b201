trap: length
lang: sw
cases:
  - id: long-words-differ-late
    since: 2
    why: Verbs with the same string of prefixes differ only in the stem that follows.
    document: tunawakaribisha wageni
    no_match: [tunawakumbusha]

  - id: late-in-a-paragraph
    since: 2
    why: A word after the first few hundred characters is still indexed.
    filler: "Jana tuliongea sana kisha tukarudi nyumbani."
    filler_length: 400
    document: Lete mwavuli.
    match: [mwavuli]

  - id: late-in-an-article
    since: 2
    why: A word after the first thousand words is still indexed.
    filler: "Jana tuliongea sana kisha tukarudi nyumbani."
    filler_length: 12000
    document: Hospitali imefunguliwa.
    match: [hospitali]

  - id: very-long-word
    since: 2
    why: Stacked prefixes make a verb of eighteen letters, which has to survive token length limits.
    document: tutakapowatembelea wazee
    match: [tutakapowatembelea]

  - id: short-word-and-digits
    since: 2
    why: The noun ua (flower) and a room number are words, however short.
    document: ua jekundu, chumba 27
    match: [ua, "27"]
    no_match: ["28"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "ukurasa 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "simu 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
