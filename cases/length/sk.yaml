trap: length
lang: sk
cases:
  - id: late-word
    since: 2
    why: "A word that follows a few hundred characters of text is indexed like the first."
    filler: "Dnes ráno jemne pršalo, potom vyšlo slnko."
    filler_length: 400
    document: "Záruka výrobcu"
    match: ["záruka"]

  - id: long-and-short
    since: 2
    why: "A very long word, a two-letter one and a digit are all searchable."
    document: "konkurencieschopnosť EÚ, časť 2"
    match: ["konkurencieschopnosť", "EÚ", "časť 2"]
