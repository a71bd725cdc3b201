trap: length
lang: hu
cases:
  - id: late-in-a-paragraph
    since: 2
    why: A word after the first few hundred characters is still indexed.
    filler: "Tegnap sokat beszélgettünk, aztán hazamentünk."
    filler_length: 400
    document: A múzeum zárva tart.
    match: [múzeum]

  - id: late-in-an-article
    since: 2
    why: A word after the first thousand words is still indexed.
    filler: "Tegnap sokat beszélgettünk, aztán hazamentünk."
    filler_length: 12000
    document: Kell egy esernyő.
    match: [esernyő]

  - id: very-long-word
    since: 2
    why: Stacked suffixes make a word of well over twenty letters, which has to survive token length limits.
    document: döntés az összeférhetetlenségükről
    match: [összeférhetetlenségükről]

  - id: short-words
    since: 2
    why: The nouns só (salt) and fű (grass) have only two letters.
    document: só, víz és fű
    match: [só, fű]

  - id: postcode
    since: 2
    why: A postcode is a word, and one digit makes it another place.
    document: 1052 Budapest
    match: ["1052"]
    no_match: ["1053"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "oldal 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "telefon 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
