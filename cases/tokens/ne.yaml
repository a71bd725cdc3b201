trap: tokens
lang: ne
cases:
  - id: hyphen-and-danda
    since: 2
    why: "A hyphen and the danda touch words that are searched alone."
    document: "पोखरा-बुटवल सडक बन्द।"
    match: ["बुटवल", "बन्द"]
