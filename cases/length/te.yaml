trap: length
lang: te
cases:
  - id: late-word
    since: 2
    why: "A word after the first few hundred characters is as searchable as the first."
    filler: "ఈరోజు వాతావరణం చాలా బాగుంది."
    filler_length: 400
    document: "విద్యుత్ బిల్లు"
    match: ["విద్యుత్", "బిల్లు"]
    no_match: ["పన్ను"]

  - id: past-a-thousand-words
    since: 2
    why: "A limit on the words indexed must not lose the end of an article."
    filler: "ఈరోజు వాతావరణం చాలా బాగుంది."
    filler_length: 12000
    document: "పరీక్ష రుసుము"
    match: ["పరీక్ష", "రుసుము"]

  - id: long-word
    since: 2
    why: "A noun with its suffixes passes fifteen code points and is found whole."
    document: "విశ్వవిద్యాలయాలన్నింటిలోనూ సెలవు"
    match: ["విశ్వవిద్యాలయాలన్నింటిలోనూ"]
    no_match: ["విశ్వాసం"]

  - id: short-words
    since: 2
    why: "A noun can be one syllable, and one digit carries meaning."
    document: "టీ 2 కప్పులు"
    match: ["టీ", "టీ 2"]
    no_match: ["టీ 4"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "పేజీ 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "ఫోన్ 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
