trap: length
lang: hi
cases:
  - id: late-word
    since: 2
    why: "A word after the first few hundred characters is as searchable as the first."
    filler: "आज मौसम हमेशा जैसा सुहावना रहा।"
    filler_length: 400
    document: "बिजली बिल भुगतान"
    match: ["बिजली", "भुगतान"]

  - id: past-a-thousand-words
    since: 2
    why: "A limit on the words indexed must not lose the end of an article."
    filler: "आज मौसम हमेशा जैसा सुहावना रहा।"
    filler_length: 12000
    document: "आवेदन शुल्क"
    match: ["आवेदन", "शुल्क"]

  - id: long-word
    since: 2
    why: "A word of over fifteen code points is found whole."
    document: "रुपये का अंतर्राष्ट्रीयकरण"
    match: ["अंतर्राष्ट्रीयकरण"]
    no_match: ["अंतरिक्ष"]

  - id: short-words
    since: 2
    why: "A noun can be one syllable, and one digit carries meaning."
    document: "घी 2 किलो"
    match: ["घी", "घी 2"]
    no_match: ["घी 5"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "पृष्ठ 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "फोन 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
