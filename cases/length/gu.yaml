trap: length
lang: gu
cases:
  - id: late-word
    since: 2
    why: "A word after the first few hundred characters is as searchable as the first."
    filler: "આજે હવામાન ખૂબ સરસ હતું."
    filler_length: 400
    document: "વીજળી બિલ"
    match: ["વીજળી", "બિલ"]
    no_match: ["પાણી"]

  - id: past-a-thousand-words
    since: 2
    why: "A limit on the words indexed must not lose the end of an article."
    filler: "આજે હવામાન ખૂબ સરસ હતું."
    filler_length: 12000
    document: "પરીક્ષા પરિણામ"
    match: ["પરીક્ષા", "પરિણામ"]

  - id: long-word
    since: 2
    why: "A noun with its suffixes passes fifteen code points and is found whole."
    document: "વિશ્વવિદ્યાલયોમાંથી અરજી"
    match: ["વિશ્વવિદ્યાલયોમાંથી"]
    no_match: ["વિશ્વાસ"]

  - id: short-words
    since: 2
    why: "Tea and ghee are words of one syllable, and one digit carries meaning."
    document: "ચા ઘી 2 કિલો"
    match: ["ચા", "ઘી 2"]
    no_match: ["ઘી 5"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "પાનું 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "ફોન 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
