trap: scripts
lang: km
cases:
  - id: word-inside-run
    since: 2
    why: "Khmer puts no spaces between words, so a dictionary has to find the breaks."
    document: "ម្តាយទៅផ្សារទិញត្រី"
    match: ["ផ្សារ", "ទិញ", "ត្រី"]
    no_match: ["សាលា"]

  - id: zero-width-space
    since: 2
    why: "Khmer typists put an invisible space between words, and searchers may not."
    document: "តម្លៃ\u200Bអង្ករ\u200Bថ្មី"
    match: ["អង្ករ", "តម្លៃអង្ករ"]

  - id: khmer-digits
    since: 2
    why: "Khmer and ASCII digits write the same numbers."
    document: "ឆ្នាំ ២០២៣"
    match: ["2023", "២០២៣"]
    no_match: ["2032"]

  - id: subscript-ta-and-da
    since: 2
    why: "Subscript ta and subscript da look the same and are typed for each other."
    level: should
    document: "ខេត្ត កណ្តាល"
    match: ["កណ្ដាល"]

  - id: vowel-signs-distinguish
    since: 2
    why: "Hand and earth differ only in a vowel sign, which is no accent."
    document: "លាង ដៃ"
    match: ["ដៃ", "លាង"]
    no_match: ["ដី"]
