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
