trap: length
lang: it
cases:
  - id: late-in-a-paragraph
    since: 2
    why: A word at the end of a paragraph must be indexed like one at its start.
    filler: Abbiamo discusso a lungo di molte cose diverse.
    filler_length: 400
    document: Il traghetto raggiunge Lipari.
    match: [traghetto, Lipari]

  - id: late-in-a-long-text
    since: 2
    why: A word that comes after more than a thousand others must still be indexed.
    filler: Abbiamo discusso a lungo di molte cose diverse.
    filler_length: 12000
    document: Uno stambecco vive a Cogne.
    match: [stambecco]

  - id: longest-word
    since: 2
    why: A word of 26 letters must survive length limits on both sides.
    document: fuggì precipitevolissimevolmente
    match: [precipitevolissimevolmente]

  - id: short-words-and-digits
    since: 2
    why: A word of one or two letters, or a single digit of a number, can carry the whole meaning.
    document: re, serie B, volo 6231
    match: [re, "6231"]
    no_match: [serie C, "6232"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "pagina 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "telefono 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
