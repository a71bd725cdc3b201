trap: length
lang: kn
cases:
  - id: late-in-a-long-text
    since: 2
    why: "A word after the first thousand is lost where an index keeps only a document's start."
    filler: "ಇಂದು ಹವಾಮಾನ ತುಂಬಾ ಚೆನ್ನಾಗಿದೆ."
    filler_length: 12000
    document: "ಪರೀಕ್ಷೆ ಫಲಿತಾಂಶ"
    match: ["ಪರೀಕ್ಷೆ", "ಫಲಿತಾಂಶ"]

  - id: long-and-short-words
    since: 2
    why: "A word of twenty code points or more and one of a single syllable are both found."
    document: "ವಿಶ್ವವಿದ್ಯಾನಿಲಯಗಳಲ್ಲಿ ಟೀ"
    match: ["ವಿಶ್ವವಿದ್ಯಾನಿಲಯಗಳಲ್ಲಿ", "ಟೀ"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "ಪುಟ 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "ದೂರವಾಣಿ 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
