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
