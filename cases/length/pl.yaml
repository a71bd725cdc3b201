trap: length
lang: pl
cases:
  - id: late-word
    since: 2
    why: "A word that follows a few hundred characters of text is indexed like the first."
    filler: "Dziś rano padał drobny deszcz, potem wyszło słońce."
    filler_length: 400
    document: "Gwarancja producenta"
    match: ["gwarancja"]

  - id: very-late-word
    since: 2
    why: "A word past the first thousand of a document is still indexed."
    filler: "Dziś rano padał drobny deszcz, potem wyszło słońce."
    filler_length: 12000
    document: "Faktura korygująca"
    match: ["faktura"]

  - id: long-word
    since: 2
    why: "A word of over twenty letters is found whole, and is not another with the same first twelve."
    document: "pięćdziesięciogroszówka"
    match: ["pięćdziesięciogroszówka"]
    no_match: ["pięćdziesięciolecie"]

  - id: short-words
    since: 2
    why: "Two-letter nouns and single digits carry meaning."
    document: "ul numer 6"
    match: ["ul", "numer 6"]
    no_match: ["numer 9"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "strona 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "telefon 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
