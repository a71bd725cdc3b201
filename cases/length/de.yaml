trap: length
lang: de
cases:
  - id: late-in-a-paragraph
    since: 2
    why: A word after the first few hundred characters is still indexed.
    filler: "Wir haben gestern lange geredet und sind dann nach Hause gegangen."
    filler_length: 400
    document: Der Leuchtturm bleibt geöffnet.
    match: [Leuchtturm]

  - id: late-in-an-article
    since: 2
    why: A word after the first thousand words is still indexed.
    filler: "Wir haben gestern lange geredet und sind dann nach Hause gegangen."
    filler_length: 12000
    document: Bitte Gummistiefel mitbringen.
    match: [Gummistiefel]

  - id: late-in-a-book
    since: 2
    why: A word after the first ten thousand tokens is still indexed.
    filler: "Wir haben gestern lange geredet und sind dann nach Hause gegangen."
    filler_length: 90000
    document: Anhang zur Imkerei.
    match: [Imkerei]

  - id: very-long-word
    since: 2
    why: An everyday word of 36 letters has to survive token length limits.
    document: Kraftfahrzeughaftpflichtversicherung kündigen
    match: [Kraftfahrzeughaftpflichtversicherung]

  - id: short-words
    since: 2
    why: Nouns and sizes of one or two letters carry meaning.
    document: Öl und Ei, Größe M
    match: [öl, Ei, M]
    no_match: [XL]

  - id: postcode
    since: 2
    why: A postcode is a word, and one digit makes it another place.
    document: Filiale 80331 München
    match: ["80331"]
    no_match: ["80333"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "Seite 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "Telefon 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
