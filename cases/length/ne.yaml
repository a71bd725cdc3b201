trap: length
lang: ne
cases:
  - id: late-word
    since: 2
    why: "A word after the first few hundred characters is as searchable as the first."
    filler: "आज मौसम निकै राम्रो थियो।"
    filler_length: 400
    document: "राहदानी शुल्क"
    match: ["राहदानी", "शुल्क"]

  - id: long-and-short-words
    since: 2
    why: "A word of twenty code points or more and one of two letters are both found."
    document: "उपमहानगरपालिकाहरूलाई कर"
    match: ["उपमहानगरपालिकाहरूलाई", "कर"]
