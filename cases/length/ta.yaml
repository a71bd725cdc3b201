trap: length
lang: ta
cases:
  - id: late-word
    since: 2
    why: "A word after the first few hundred characters is as searchable as the first."
    filler: "இன்று வானிலை நன்றாக இருந்தது."
    filler_length: 400
    document: "மின் கட்டணம்"
    match: ["கட்டணம்", "மின்"]
    no_match: ["வரி"]

  - id: past-a-thousand-words
    since: 2
    why: "A limit on the words indexed must not lose the end of an article."
    filler: "இன்று வானிலை நன்றாக இருந்தது."
    filler_length: 12000
    document: "தேர்வு முடிவு"
    match: ["தேர்வு", "முடிவு"]

  - id: long-word
    since: 2
    why: "A noun with its suffixes passes twenty-five code points and is found whole."
    document: "பல்கலைக்கழகங்களிலிருந்தும் வந்தனர்"
    match: ["பல்கலைக்கழகங்களிலிருந்தும்"]
    no_match: ["பல்லவர்"]

  - id: one-letter-words
    since: 2
    why: "Flower, fire and fly are words of one letter, and one digit carries meaning."
    document: "பூ தீ ஈ 5"
    match: ["பூ", "தீ", "ஈ", "பூ 5"]
    no_match: ["பூ 7"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "பக்கம் 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "தொலைபேசி 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
