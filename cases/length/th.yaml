trap: length
lang: th
cases:
  - id: late-word
    since: 2
    why: "A word after the first few hundred characters is as searchable as the first."
    filler: "ทุกอย่างยังคงเหมือนเดิม"
    filler_length: 400
    document: "ติดต่อธนาคาร"
    match: ["ธนาคาร", "ติดต่อ"]
    no_match: ["ตำรวจ"]

  - id: past-a-thousand-words
    since: 2
    why: "A limit on the words indexed must not lose the end of an article."
    filler: "ทุกอย่างยังคงเหมือนเดิม"
    filler_length: 12000
    document: "เอกสารภาษี"
    match: ["ภาษี", "เอกสาร"]

  - id: long-name
    since: 2
    why: "A long name is found whole, and a different end is another name."
    document: "มหาวิทยาลัยเทคโนโลยีพระจอมเกล้าธนบุรี"
    match: ["มหาวิทยาลัยเทคโนโลยีพระจอมเกล้าธนบุรี"]
    no_match: ["มหาวิทยาลัยเทคโนโลยีพระจอมเกล้าพระนครเหนือ"]

  - id: two-letter-words
    since: 2
    why: "Everyday Thai nouns can be two code points long."
    document: "ยา ชา รถ"
    match: ["ยา", "ชา", "รถ"]
    no_match: ["นา"]

  - id: single-digit
    since: 2
    why: "One digit tells two lanes apart."
    document: "ซอย 5"
    match: ["ซอย 5"]
    no_match: ["ซอย 7"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "หน้า 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "โทรศัพท์ 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
