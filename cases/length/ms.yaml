trap: length
lang: ms
cases:
  - id: late-in-a-paragraph
    since: 2
    why: A word at the end of a paragraph must be indexed like one at its start.
    filler: Kami berbual lama tentang pelbagai perkara.
    filler_length: 400
    document: Feri belayar ke Langkawi.
    match: [feri, Langkawi]

  - id: late-in-a-long-text
    since: 2
    why: A word that comes after more than a thousand others must still be indexed.
    filler: Kami berbual lama tentang pelbagai perkara.
    filler_length: 12000
    document: Seekor penyu bertelur di Redang.
    match: [penyu, Redang]

  - id: very-long-word
    since: 2
    why: Affixes around a compound make an ordinary word of 21 letters.
    document: tugas yang dipertanggungjawabkan
    match: [dipertanggungjawabkan]

  - id: short-words-and-digits
    since: 2
    why: A word of one or two letters, or a single digit of a number, can carry the whole meaning.
    document: TV, blok C, bilik 7163
    match: [tv, "7163"]
    no_match: [blok D, "7164"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "halaman 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "telefon 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
