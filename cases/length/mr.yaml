trap: length
lang: mr
cases:
  - id: late-word
    since: 2
    why: "A word after the first few hundred characters is as searchable as the first."
    filler: "आज हवामान नेहमीसारखे छान होते."
    filler_length: 400
    document: "वीज बिल भरणा"
    match: ["वीज", "भरणा"]
    no_match: ["पाणी"]

  - id: past-a-thousand-words
    since: 2
    why: "A limit on the words indexed must not lose the end of an article."
    filler: "आज हवामान नेहमीसारखे छान होते."
    filler_length: 12000
    document: "अर्ज शुल्क"
    match: ["अर्ज", "शुल्क"]

  - id: long-word
    since: 2
    why: "A noun with its postpositions passes fifteen code points and is found whole."
    document: "जिल्हाधिकाऱ्यांकडूनही चौकशी"
    match: ["जिल्हाधिकाऱ्यांकडूनही"]
    no_match: ["जिल्हापरिषद"]

  - id: short-words
    since: 2
    why: "A noun can be two letters, and one digit carries meaning."
    document: "आई बस 4"
    match: ["आई", "बस 4"]
    no_match: ["बस 6"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "पान 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "फोन 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
