trap: length
lang: km
cases:
  - id: late-word
    since: 2
    why: "A word after the first few hundred characters is as searchable as the first."
    filler: "ថ្ងៃនេះអាកាសធាតុល្អ។"
    filler_length: 400
    document: "ធនាគារ ជាតិ"
    match: ["ធនាគារ", "ជាតិ"]

  - id: long-and-short-words
    since: 2
    why: "A long Pali loan and a noun of two code points are both words."
    document: "សាកលវិទ្យាល័យ គោ"
    match: ["សាកលវិទ្យាល័យ", "គោ"]
    no_match: ["សេះ"]
