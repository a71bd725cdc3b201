trap: inflection
lang: kn
cases:
  - id: plural
    since: 2
    why: "The plural adds ಗಳು to things and ರು to people."
    level: should
    document: "ಪುಸ್ತಕಗಳು ರೈತರು"
    match: ["ಪುಸ್ತಕ", "ರೈತ"]

  - id: case-suffixes
    since: 2
    why: "Case suffixes are written onto the noun."
    level: should
    document: "ಬೆಂಗಳೂರು ಮನೆ"
    match: ["ಬೆಂಗಳೂರಿನಲ್ಲಿ", "ಮನೆಗೆ", "ಮನೆಯಿಂದ"]

  - id: unrelated-words
    since: 2
    why: "Tree begins like sand, death and Marathi, which truncation would merge it with."
    document: "ದೊಡ್ಡ ಮರ"
    match: ["ಮರ"]
    no_match: ["ಮರಳು", "ಮರಣ", "ಮರಾಠಿ"]
