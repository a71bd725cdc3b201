trap: typeahead
lang: ar
cases:
  - id: past-the-stem
    since: 2
    why: "Each keystroke must keep the hit, also inside the plural ending that a stemmer removes."
    document: "استثمارات أجنبية"
    prefixes: "استثمارات"

  - id: article-and-past-fifteen-letters
    since: 2
    why: "Each keystroke must keep the hit, from the article to the sixteenth letter."
    document: "الطاقة والكهرومغناطيسية"
    prefixes: "والكهرومغناطيسية"

  - id: second-word
    since: 2
    why: "Finished words are required whole, and the last one is a prefix."
    mode: prefix
    document: "تأشيرة سياحية"
    match: ["تأشيرة سي", "تاشيره سياح", "تأشيرة سياحي"]
    no_match: ["تأشيرة سيار"]

  - id: same-first-letters
    since: 2
    why: "A prefix must not find a word that only shares its first letters."
    mode: prefix
    document: "مستودع أدوية"
    match: ["مستو", "ادو"]
    no_match: ["مستشف", "أدوا"]

  - id: plural-ending-half-typed
    since: 2
    why: "A half-typed plural ending is longer than the stem and shorter than the word."
    mode: prefix
    document: "نقابة الصيادين"
    match: ["الصيادي", "صيادي", "نقاب"]

  - id: vowelled-ending
    since: 2
    why: "A prefix typed with a shadda or a tatweel must reach the plain word."
    mode: prefix
    document: "مخططات هندسية"
    match: ["مخطّط", "هنـدس", "مخططا"]
