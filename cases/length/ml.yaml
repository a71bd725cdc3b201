trap: length
lang: ml
cases:
  - id: late-word
    since: 2
    why: "A word after the first few hundred characters is as searchable as the first."
    filler: "ഇന്ന് കാലാവസ്ഥ വളരെ നല്ലതാണ്."
    filler_length: 400
    document: "പരീക്ഷ ഫലം"
    match: ["പരീക്ഷ", "ഫലം"]

  - id: long-and-short-words
    since: 2
    why: "A word of twenty code points or more and one of a single syllable are both found."
    document: "തിരുവനന്തപുരത്തേക്കുള്ള ബസിൽ തീ"
    match: ["തിരുവനന്തപുരത്തേക്കുള്ള", "തീ"]
