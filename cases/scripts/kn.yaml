trap: scripts
lang: kn
cases:
  - id: two-part-vowel
    since: 2
    why: "A long vowel sign can be stored as one code point or as a short sign plus the length mark."
    document: "ನ\u0CBF\u0CD5ರು ದ\u0CC6\u0CD5ಶ"
    match: ["ನೀರು", "ದೇಶ"]

  - id: vowel-signs-are-not-accents
    since: 2
    why: "Milk and tiger differ only in their vowel signs."
    document: "ಬಿಸಿ ಹಾಲು"
    match: ["ಹಾಲು"]
    no_match: ["ಹುಲಿ"]

  - id: kannada-digits
    since: 2
    why: "Kannada and ASCII digits write the same numbers."
    document: "ವರ್ಷ ೧೯೭೩"
    match: ["1973"]
    no_match: ["1937"]
