trap: length
lang: ne
cases:
  - id: late-in-a-long-text
    since: 2
    why: "A word after the first thousand is lost where an index keeps only a document's start."
    filler: "आज मौसम निकै राम्रो थियो।"
    filler_length: 12000
    document: "राहदानी शुल्क"
    match: ["राहदानी", "शुल्क"]

  - id: long-and-short-words
    since: 2
    why: "A word of twenty code points or more and one of two letters are both found."
    document: "उपमहानगरपालिकाहरूलाई कर"
    match: ["उपमहानगरपालिकाहरूलाई", "कर"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "पृष्ठ 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "फोन 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
