trap: stop-words
lang: he
cases:
  - id: of-not-required
    since: 2
    why: "The particle של must not become required."
    level: should
    document: "תמונות חתולים"
    match: ["תמונות של חתולים"]

  - id: preposition-not-required
    since: 2
    why: "A free-standing preposition that the document lacks must not become required."
    level: should
    document: "מידע ביטוח"
    match: ["מידע על ביטוח", "מידע לגבי ביטוח"]

  - id: question-words-not-required
    since: 2
    why: "Question words and the copula must not become required."
    level: should
    document: "ריבית פריים"
    match: ["מה זה ריבית פריים", "מהי ריבית פריים"]

  - id: conjunction-not-required
    since: 2
    why: "A conjunction that the document lacks must not become required."
    level: should
    document: "מזומן, אשראי"
    match: ["מזומן או אשראי", "גם מזומן גם אשראי"]

  - id: nouns-spelled-like-function-words
    since: 2
    why: "Without points, עם (people), אם (mother) and עד (witness) are spelled like function words."
    level: should
    document: "עם, אם, עד"
    match: ["עם", "אם", "עד"]

  - id: name-made-of-function-words
    since: 2
    why: "The airline אל על is spelled like two prepositions."
    level: should
    document: "טיסת אל על"
    match: ["אל על"]

  - id: names-spelled-like-pronouns
    since: 2
    why: "The names שלי and אלי are spelled like inflected prepositions."
    level: should
    document: "שלי לוין, אלי ברק"
    match: ["שלי", "אלי"]

  - id: latin-abbreviation
    since: 2
    why: "The abbreviation IT in Hebrew text is spelled like an English stop word."
    level: should
    document: "מחלקת IT"
    match: ["IT"]

  - id: phrase-across-preposition
    since: 2
    why: "A phrase holds across a preposition, and its words must still be neighbours."
    mode: phrase
    document: "קפה עם חלב, תה עם לימון"
    match: ["קפה עם חלב", "תה עם לימון"]
    no_match: ["קפה עם לימון"]

  - id: phrase-keeps-the-gap
    since: 2
    why: "A dropped particle leaves a gap, so the words around it are not adjacent."
    level: should
    mode: phrase
    document: "מכתב של תודה"
    match: ["מכתב של תודה"]
    no_match: ["מכתב תודה"]

  - id: negation-in-a-phrase
    since: 2
    why: "A phrase with ללא (without) means the opposite of the phrase without it."
    level: should
    mode: phrase
    document: "עוגיות ללא סוכר"
    match: ["עוגיות ללא סוכר"]
    no_match: ["עוגיות סוכר"]

  - id: nouns-spelled-like-adverbs
    since: 2
    why: "Without points, אף (nose), שם (name) and עוד (oud) are spelled like adverbs."
    level: should
    document: "אף, שם, עוד"
    match: ["אף", "שם", "עוד"]
