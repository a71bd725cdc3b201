trap: scripts
lang: th
cases:
  - id: word-inside-run
    why: "Thai puts no spaces between words, so a dictionary has to find the breaks."
    document: "แม่ไปซื้อผลไม้ที่ตลาด"
    match:
      - "ผลไม้"
      - "ตลาด"
      - "ซื้อ"
    no_match:
      - "โรงเรียน"
  - id: several-words-as-one-query
    why: "A query of several unspaced words must be cut as the document was."
    document: "วันนี้อากาศร้อนมาก"
    match:
      - "อากาศร้อน"
      - "อากาศ ร้อน"
    no_match:
      - "อากาศหนาว"
  - id: final-mark-belongs-to-word
    why: "A word can end in a combining vowel or tone mark, and trimming it as punctuation leaves another string."
    document: "ดนตรี"
    match:
      - "ดนตรี"
  - id: vowel-marks-are-not-accents
    why: "A vowel above or below the consonant is all that tells a crab from a year."
    document: "ปู ทะเล"
    match:
      - "ปู"
      - "ทะเล"
    no_match:
      - "ปี"
  - id: tone-marks-distinguish
    why: "News, rice and white differ only in the tone mark."
    document: "อ่านข่าวทุกเช้า"
    match:
      - "ข่าว"
    no_match:
      - "ข้าว"
      - "ขาว"
  - id: tone-mark-ranks
    why: "A shirt should come before the mat that differs from it only in tone."
    level: should
    level_in: {1: must}
    document: "ซื้อเสื้อใหม่"
    match:
      - "เสื้อ"
    outranks:
      - "ซื้อเสื่อใหม่"
  - id: substring-is-no-word
    why: "The word for eye is spelled inside the word for a timetable, where a dictionary break does not find it."
    level: should
    document: "ตารางเรียน"
    match:
      - "ตาราง"
    no_match:
      - "ตา"
  - id: sara-am-in-two-parts
    why: "The vowel am is also stored as a small circle plus aa, which compatibility normalisation makes equal."
    document: "น้\u0E4D\u0E32 เย็น"
    match:
      - "น้ำ"
      - "เย็น"
  - id: doubled-sara-e
    why: "Two strokes of the vowel e look just like the vowel ae and get typed for it."
    level: should
    document: "\u0E40\u0E40มว ดำ"
    match:
      - "แมว"
  - id: zero-width-space
    why: "Publishers put invisible spaces between Thai words to allow line breaks."
    document: "โรงแรม\u200Bใกล้\u200Bทะเล"
    match:
      - "โรงแรม"
      - "ทะเล"
      - "ใกล้ทะเล"
  - id: latin-and-thai-digits
    why: "Latin words and numbers touch the Thai around them, and official texts use Thai digits."
    document: "ซื้อiPhoneปี๒๕๖๗"
    match:
      - "iphone"
      - "2567"
      - "๒๕๖๗"
  - id: prefix-search-in-run
    why: "Search as you type must reach a word that starts in the middle of a run."
    mode: prefix
    document: "เรียนภาษาอังกฤษ"
    match:
      - "ภาษ"
      - "ภาษา"
    no_match:
      - "ภาพ"
