trap: length
lang: cs
cases:
  - id: late-word
    since: 2
    why: "A word that follows a few hundred characters of text is indexed like the first."
    filler: "Dnes ráno drobně pršelo, potom vyšlo slunce."
    filler_length: 400
    document: "Záruka výrobce"
    match: ["záruka"]

  - id: very-late-word
    since: 2
    why: "A word past the first thousand of a document is still indexed."
    filler: "Dnes ráno drobně pršelo, potom vyšlo slunce."
    filler_length: 12000
    document: "Splatnost faktury"
    match: ["splatnost"]

  - id: long-word
    since: 2
    why: "A word of thirty letters is found whole, and is not another with the same beginning."
    document: "nejneobhospodařovávatelnějšími poli"
    match: ["nejneobhospodařovávatelnějšími"]
    no_match: ["nejneobvyklejšími"]

  - id: short-words
    since: 2
    why: "Two-letter nouns and single digits carry meaning."
    document: "úl číslo 3"
    match: ["úl", "číslo 3"]
    no_match: ["číslo 5"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "stránka 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "telefon 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
