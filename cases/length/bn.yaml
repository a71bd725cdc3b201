trap: length
lang: bn
cases:
  - id: late-word
    since: 2
    why: "A word after the first few hundred characters is as searchable as the first."
    filler: "আজ আবহাওয়া বেশ চমৎকার ছিল।"
    filler_length: 400
    document: "পাসপোর্ট নবায়ন"
    match: ["পাসপোর্ট", "নবায়ন"]

  - id: past-a-thousand-words
    since: 2
    why: "A limit on the words indexed must not lose the end of an article."
    filler: "আজ আবহাওয়া বেশ চমৎকার ছিল।"
    filler_length: 12000
    document: "ভর্তি পরীক্ষা"
    match: ["ভর্তি", "পরীক্ষা"]

  - id: long-word
    since: 2
    why: "A word of over fifteen code points is found whole."
    document: "গণতন্ত্রের প্রাতিষ্ঠানিকীকরণ"
    match: ["প্রাতিষ্ঠানিকীকরণ"]
    no_match: ["প্রতিবেদন"]

  - id: short-words
    since: 2
    why: "A noun can be one syllable, and one digit carries meaning."
    document: "চা 2 কাপ ঘি"
    match: ["চা", "ঘি 2"]
    no_match: ["চা 3"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "পৃষ্ঠা 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "ফোন 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
