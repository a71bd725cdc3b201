trap: length
lang: pt
cases:
  - id: late-in-a-paragraph
    since: 2
    why: A word at the end of a paragraph must be indexed like one at its start.
    filler: Conversamos durante muito tempo sobre coisas diversas.
    filler_length: 400
    document: O farol ilumina Sagres.
    match: [farol, Sagres]

  - id: late-in-a-long-text
    since: 2
    why: A word that comes after more than a thousand others must still be indexed.
    filler: Conversamos durante muito tempo sobre coisas diversas.
    filler_length: 12000
    document: Um tucano pousou em Manaus.
    match: [tucano]

  - id: very-long-word
    since: 2
    why: A word of 27 letters must survive length limits on both sides.
    document: agiu inconstitucionalissimamente
    match: [inconstitucionalissimamente]

  - id: short-words-and-digits
    since: 2
    why: A word of one or two letters, or a single digit of a number, can carry the whole meaning.
    document: pó, vitamina D, voo 7354
    match: [pó, "7354"]
    no_match: [vitamina C, "7355"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "página 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "telefone 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
