trap: length
lang: kn
cases:
  - id: late-word
    since: 2
    why: "A word after the first few hundred characters is as searchable as the first."
    filler: "ಇಂದು ಹವಾಮಾನ ತುಂಬಾ ಚೆನ್ನಾಗಿದೆ."
    filler_length: 400
    document: "ಪರೀಕ್ಷೆ ಫಲಿತಾಂಶ"
    match: ["ಪರೀಕ್ಷೆ", "ಫಲಿತಾಂಶ"]

  - id: long-and-short-words
    since: 2
    why: "A word of twenty code points or more and one of a single syllable are both found."
    document: "ವಿಶ್ವವಿದ್ಯಾನಿಲಯಗಳಲ್ಲಿ ಟೀ"
    match: ["ವಿಶ್ವವಿದ್ಯಾನಿಲಯಗಳಲ್ಲಿ", "ಟೀ"]
