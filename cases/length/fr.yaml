trap: length
lang: fr
cases:
  - id: late-in-a-paragraph
    since: 2
    why: A word at the end of a paragraph must be indexed like one at its start.
    filler: Nous avons parlé longtemps de choses diverses.
    filler_length: 400
    document: Le phare éclaire Ouessant.
    match: [phare, Ouessant]

  - id: late-in-a-long-text
    since: 2
    why: A word that comes after more than a thousand others must still be indexed.
    filler: Nous avons parlé longtemps de choses diverses.
    filler_length: 12000
    document: Une cigogne survole Colmar.
    match: [cigogne]

  - id: longest-word
    since: 2
    why: A word of 25 letters must survive length limits on both sides.
    document: agir anticonstitutionnellement
    match: [anticonstitutionnellement]

  - id: short-words-and-digits
    since: 2
    why: A word of one or two letters, or a single digit of a number, can carry the whole meaning.
    document: os, vitamine D, lot 4817
    match: [os, "4817"]
    no_match: [vitamine C, "4818"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "page 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "téléphone 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
