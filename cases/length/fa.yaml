trap: length
lang: fa
cases:
  - id: late-word
    since: 2
    why: "A word after the first few hundred characters is as searchable as the first."
    filler: "امروز هوا مثل همیشه آرام بود."
    filler_length: 400
    document: "شرایط گارانتی"
    match: ["گارانتی", "شرایط"]

  - id: past-a-thousand-words
    since: 2
    why: "A limit on the words indexed must not lose the end of an article."
    filler: "امروز هوا مثل همیشه آرام بود."
    filler_length: 12000
    document: "فهرست منابع"
    match: ["منابع", "فهرست"]

  - id: long-word
    since: 2
    why: "A long medical loan is found whole, and a different end is another word."
    document: "دستگاه الکتروانسفالوگرافی"
    match: ["الکتروانسفالوگرافی"]
    no_match: ["الکتروکاردیوگرافی"]

  - id: two-letter-words
    since: 2
    why: "Everyday nouns have two letters, and one digit carries meaning."
    document: "آب یخ 2 لیتر"
    match: ["آب", "یخ 2"]
    no_match: ["یخ 3"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "صفحه 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "تلفن 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
