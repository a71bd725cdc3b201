trap: length
lang: da
cases:
  - id: late-in-a-paragraph
    since: 2
    why: A word after the first few hundred characters is still indexed.
    filler: "Vi talte længe sammen i går og gik så hjem."
    filler_length: 400
    document: Museet viser keramik.
    match: [keramik]

  - id: late-in-an-article
    since: 2
    why: A word after the first thousand words is still indexed.
    filler: "Vi talte længe sammen i går og gik så hjem."
    filler_length: 12000
    document: Husk en paraply.
    match: [paraply]

  - id: very-long-word
    since: 2
    why: A word of over thirty letters has to survive token length limits.
    document: støtte til menneskerettighedsorganisationer
    match: [menneskerettighedsorganisationer]

  - id: short-words
    since: 2
    why: The nouns øl (beer), æg (egg) and ø (island) have only one or two letters.
    document: øl og æg på en ø
    match: [øl, æg, ø]

  - id: postcode
    since: 2
    why: A postcode is a word, and one digit makes it another place.
    document: 8000 Aarhus
    match: ["8000"]
    no_match: ["8200"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "side 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "telefon 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
