trap: length
lang: my
cases:
  - id: late-in-a-long-text
    since: 2
    why: "A word after the first thousand is lost where an index keeps only a document's start."
    filler: "ဒီနေ့ ရာသီဥတု သာယာသည်။"
    filler_length: 12000
    document: "ဆေးရုံ လိပ်စာ"
    match: ["ဆေးရုံ", "လိပ်စာ"]

  - id: long-and-short-words
    since: 2
    why: "A long compound and a noun of two code points are both words."
    document: "ပြည်ထောင်စုလွှတ်တော် ရေ"
    match: ["ပြည်ထောင်စုလွှတ်တော်", "ရေ"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "စာမျက်နှာ 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "ဖုန်း 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
