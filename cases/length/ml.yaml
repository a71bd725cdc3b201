trap: length
lang: ml
cases:
  - id: late-in-a-long-text
    since: 2
    why: "A word after the first thousand is lost where an index keeps only a document's start."
    filler: "ഇന്ന് കാലാവസ്ഥ വളരെ നല്ലതാണ്."
    filler_length: 12000
    document: "പരീക്ഷ ഫലം"
    match: ["പരീക്ഷ", "ഫലം"]

  - id: long-and-short-words
    since: 2
    why: "A word of twenty code points or more and one of a single syllable are both found."
    document: "തിരുവനന്തപുരത്തേക്കുള്ള ബസിൽ തീ"
    match: ["തിരുവനന്തപുരത്തേക്കുള്ള", "തീ"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "പേജ് 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "ഫോൺ 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
