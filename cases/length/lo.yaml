trap: length
lang: lo
cases:
  - id: late-in-a-long-text
    since: 2
    why: "A word after the first thousand is lost where an index keeps only a document's start."
    filler: "ມື້ນີ້ອາກາດດີ."
    filler_length: 12000
    document: "ທະນາຄານ ລາວ"
    match: ["ທະນາຄານ", "ລາວ"]

  - id: long-and-short-words
    since: 2
    why: "A long Pali loan and a noun of two letters are both words."
    document: "ມະຫາວິທະຍາໄລ ຢາ"
    match: ["ມະຫາວິທະຍາໄລ", "ຢາ"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "ໜ້າ 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "ໂທລະສັບ 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
