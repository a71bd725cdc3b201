trap: length
lang: ro
cases:
  - id: late-in-a-paragraph
    since: 2
    why: A word at the end of a paragraph must be indexed like one at its start.
    filler: Am vorbit mult timp despre lucruri diferite.
    filler_length: 400
    document: Vaporul ajunge la Sulina.
    match: [vaporul, Sulina]

  - id: late-in-a-long-text
    since: 2
    why: A word that comes after more than a thousand others must still be indexed.
    filler: Am vorbit mult timp despre lucruri diferite.
    filler_length: 12000
    document: Un pelican zboară spre Tulcea.
    match: [pelican]

  - id: very-long-word
    since: 2
    why: A word of 22 letters must survive length limits on both sides.
    document: mușchiul sternocleidomastoidian
    match: [sternocleidomastoidian]

  - id: short-words-and-digits
    since: 2
    why: A word of one or two letters, or a single digit of a number, can carry the whole meaning.
    document: ou, permis B, zborul 5148
    match: [ou, "5148"]
    no_match: [permis D, "5149"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "pagina 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "telefon 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
