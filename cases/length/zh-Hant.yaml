trap: length
lang: zh-Hant
cases:
  - id: late-word
    since: 2
    why: "A word after the first few hundred characters is as searchable as the first."
    filler: "這裡的一切都和往常相同，沒有什麼變化。"
    filler_length: 400
    document: "申請護照須附照片"
    match: ["申請", "護照"]
    no_match: ["簽證"]

  - id: past-a-thousand-words
    since: 2
    why: "A limit on the words indexed must not lose the end of an article."
    filler: "這裡的一切都和往常相同，沒有什麼變化。"
    filler_length: 12000
    document: "文末說明退費辦法"
    match: ["退費", "退費辦法"]

  - id: long-official-name
    since: 2
    why: "A long unspaced name must be found whole, and a different end is another name."
    document: "財團法人國家實驗研究院國家地震工程研究中心"
    match: ["財團法人國家實驗研究院國家地震工程研究中心", "地震工程"]
    no_match: ["財團法人國家實驗研究院國家動物中心"]

  - id: one-character-and-digit
    since: 2
    why: "A noun of one character and a single digit both carry meaning."
    document: "蛋 6 顆"
    match: ["蛋", "6"]
    no_match: ["蛋 8"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "電話 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
