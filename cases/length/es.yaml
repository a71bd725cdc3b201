trap: length
lang: es
cases:
  - id: late-in-a-paragraph
    since: 2
    why: A word at the end of a paragraph must be indexed like one at its start.
    filler: Hablamos durante mucho tiempo de cosas diversas.
    filler_length: 400
    document: El faro ilumina Finisterre.
    match: [Finisterre]

  - id: late-in-a-long-text
    since: 2
    why: A word that comes after more than a thousand others must still be indexed.
    filler: Hablamos durante mucho tiempo de cosas diversas.
    filler_length: 12000
    document: Una cigüeña anida en Trujillo.
    match: [cigüeña]

  - id: very-long-word
    since: 2
    why: A word of 22 letters must survive length limits on both sides.
    document: músculo esternocleidomastoideo
    match: [esternocleidomastoideo]

  - id: short-words-and-digits
    since: 2
    why: A number or a word of one or two letters can carry the whole meaning.
    document: fe, hepatitis B, sala 3062
    match: [fe, "3062"]
    no_match: [hepatitis C]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "página 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "teléfono 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
