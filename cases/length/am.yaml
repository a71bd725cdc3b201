trap: length
lang: am
cases:
  - id: late-in-a-long-text
    since: 2
    why: "A word after the first thousand is lost where an index keeps only a document's start."
    filler: "ዛሬ አየሩ በጣም ጥሩ ነው።"
    filler_length: 12000
    document: "የባንክ ሂሳብ ቁጥር"
    match: ["ሂሳብ", "ቁጥር"]

  - id: long-and-short-words
    since: 2
    why: "A long loan, a noun of two letters and a digit are all words."
    document: "ቴሌኮሙኒኬሽን ጨው 5"
    match: ["ቴሌኮሙኒኬሽን", "ጨው 5"]
    no_match: ["ጨው 8"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "ገጽ 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "ስልክ 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
