trap: length
lang: my
cases:
  - id: late-word
    since: 2
    why: "A word after the first few hundred characters is as searchable as the first."
    filler: "ဒီနေ့ ရာသီဥတု သာယာသည်။"
    filler_length: 400
    document: "ဆေးရုံ လိပ်စာ"
    match: ["ဆေးရုံ", "လိပ်စာ"]

  - id: long-and-short-words
    since: 2
    why: "A long compound and a noun of two code points are both words."
    document: "ပြည်ထောင်စုလွှတ်တော် ရေ"
    match: ["ပြည်ထောင်စုလွှတ်တော်", "ရေ"]
