trap: length
lang: vi
cases:
  - id: late-in-a-paragraph
    since: 2
    why: A word at the end of a paragraph must be indexed like one at its start.
    filler: Chúng tôi nói chuyện rất lâu về nhiều việc khác nhau.
    filler_length: 400
    document: Thuyền cập bến Côn Đảo.
    match: [thuyền, Côn Đảo]

  - id: late-in-a-long-text
    since: 2
    why: A word that comes after more than a thousand others must still be indexed.
    filler: Chúng tôi nói chuyện rất lâu về nhiều việc khác nhau.
    filler_length: 12000
    document: Đàn sếu bay qua Tràm Chim.
    match: [sếu]

  - id: one-and-two-letter-words
    since: 2
    why: Many everyday words and names have only one or two letters.
    document: xe ô tô từ Ý
    match: [xe, ô tô, Ý]

  - id: long-syllable-and-digits
    since: 2
    why: The longest syllable has seven letters, and every digit of a number counts.
    document: tháp nghiêng, phòng 5827
    match: [nghiêng, "5827"]
    no_match: ["5828"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "trang 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "điện thoại 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
