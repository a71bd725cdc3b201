trap: length
lang: am
cases:
  - id: late-word
    since: 2
    why: "A word after the first few hundred characters is as searchable as the first."
    filler: "ዛሬ አየሩ በጣም ጥሩ ነው።"
    filler_length: 400
    document: "የባንክ ሂሳብ ቁጥር"
    match: ["ሂሳብ", "ቁጥር"]

  - id: long-and-short-words
    since: 2
    why: "A long loan, a noun of two letters and a digit are all words."
    document: "ቴሌኮሙኒኬሽን ጨው 5"
    match: ["ቴሌኮሙኒኬሽን", "ጨው 5"]
    no_match: ["ጨው 8"]
