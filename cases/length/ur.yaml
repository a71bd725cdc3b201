trap: length
lang: ur
cases:
  - id: late-word
    since: 2
    why: "A word after the first few hundred characters is as searchable as the first."
    filler: "آج موسم ہمیشہ جیسا اچھا رہا۔"
    filler_length: 400
    document: "شناختی کارڈ"
    match: ["شناختی", "کارڈ"]

  - id: past-a-thousand-words
    since: 2
    why: "A limit on the words indexed must not lose the end of an article."
    filler: "آج موسم ہمیشہ جیسا اچھا رہا۔"
    filler_length: 12000
    document: "درخواست فارم"
    match: ["درخواست", "فارم"]

  - id: long-word
    since: 2
    why: "A long loan is found whole, and one that only starts alike is another word."
    document: "پبلک ایڈمنسٹریشن"
    match: ["ایڈمنسٹریشن"]
    no_match: ["ایڈمیشن"]

  - id: two-letter-words
    since: 2
    why: "Everyday nouns have two letters, and one digit carries meaning."
    document: "بس نمبر 4 پل"
    match: ["بس 4", "پل"]
    no_match: ["بس 9"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "صفحہ 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "فون 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
