trap: inflection
lang: mr
cases:
  - id: plural
    since: 2
    why: "Neuter nouns add े in the plural, and feminine ones in ी change it to ्या."
    level: should
    document: "पुस्तके आणि गाड्या"
    match: ["पुस्तक", "गाडी"]

  - id: case-suffixes
    since: 2
    why: "Case suffixes are written onto the oblique stem of the noun."
    level: should
    document: "जुने घर"
    match: ["घरात", "घराचा", "घराला", "घरातून"]

  - id: postposition-on-name
    since: 2
    why: "Postpositions are written onto a place name."
    level: should
    document: "मुंबईमध्ये नाशिकहून"
    match: ["मुंबई", "नाशिक"]

  - id: oblique-stem
    since: 2
    why: "Nouns in े and ा change their last vowel before a suffix."
    level: should
    document: "पुण्यातील शाळेत"
    match: ["पुणे", "शाळा"]

  - id: verb-forms
    since: 2
    why: "The present forms of a verb are searched by its infinitive."
    level: should
    document: "तो गातो आणि नाचतो"
    match: ["गाणे", "नाचणे", "नाचते"]

  - id: unrelated-words
    since: 2
    why: "India, government and market begin with shorter words that truncation would merge them with."
    document: "भारत सरकार बाजार"
    match: ["भारत"]
    no_match: ["भार", "सर", "बाज"]

  - id: plural-oblique
    since: 2
    why: "The plural oblique adds a nasal before the case suffix."
    level: should
    document: "नवीन कामगार"
    match: ["कामगारांना", "कामगारांसाठी", "कामगारांचे"]
