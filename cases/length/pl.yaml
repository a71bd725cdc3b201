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
