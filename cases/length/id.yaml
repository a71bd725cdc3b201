trap: length
lang: id
cases:
  - id: late-in-a-paragraph
    since: 2
    why: A word at the end of a paragraph must be indexed like one at its start.
    filler: Kami berbicara lama tentang berbagai hal.
    filler_length: 400
    document: Kapal berlabuh di Ambon.
    match: [kapal, Ambon]

  - id: late-in-a-long-text
    since: 2
    why: A word that comes after more than a thousand others must still be indexed.
    filler: Kami berbicara lama tentang berbagai hal.
    filler_length: 12000
    document: Seekor komodo hidup di Rinca.
    match: [komodo, Rinca]

  - id: very-long-word
    since: 2
    why: Affixes around a compound make an ordinary word of 25 letters.
    document: wajib mempertanggungjawabkannya
    match: [mempertanggungjawabkannya]

  - id: short-words-and-digits
    since: 2
    why: A word of one or two letters, or a single digit of a number, can carry the whole meaning.
    document: HP, SIM C, kamar 4092
    match: [hp, "4092"]
    no_match: [SIM B, "4093"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "halaman 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "telepon 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
