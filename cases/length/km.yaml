trap: length
lang: km
cases:
  - id: late-in-a-long-text
    since: 2
    why: "A word after the first thousand is lost where an index keeps only a document's start."
    filler: "ថ្ងៃនេះអាកាសធាតុល្អ។"
    filler_length: 12000
    document: "ធនាគារ ជាតិ"
    match: ["ធនាគារ", "ជាតិ"]

  - id: long-and-short-words
    since: 2
    why: "A long Pali loan and a noun of two code points are both words."
    document: "សាកលវិទ្យាល័យ គោ"
    match: ["សាកលវិទ្យាល័យ", "គោ"]
    no_match: ["សេះ"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "ទំព័រ 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "ទូរស័ព្ទ 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
