trap: length
lang: ko
cases:
  - id: late-word
    since: 2
    why: "A word after the first few hundred characters is as searchable as the first."
    filler: "오늘도 어제와 다름없이 조용히 지나갔다."
    filler_length: 400
    document: "환불 규정 안내"
    match: ["환불", "규정"]
    no_match: ["배송"]

  - id: past-a-thousand-words
    since: 2
    why: "A limit on the words indexed must not lose the end of an article."
    filler: "오늘도 어제와 다름없이 조용히 지나갔다."
    filler_length: 12000
    document: "부록 참고 문헌"
    match: ["부록", "참고 문헌"]

  - id: long-solid-name
    since: 2
    why: "An official name written solid is found whole, and a different end is another name."
    document: "대한민국임시정부수립기념사업추진위원회 출범"
    match: ["대한민국임시정부수립기념사업추진위원회"]
    no_match: ["대한민국임시정부수립기념사업추진보고서"]

  - id: one-syllable-and-digit
    since: 2
    why: "One syllable and one digit each carry meaning."
    document: "쌀 5 포대"
    match: ["쌀", "5"]
    no_match: ["쌀 7"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "전화 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
