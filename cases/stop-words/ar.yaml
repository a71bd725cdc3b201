trap: stop-words
lang: ar
cases:
  - id: preposition-not-required
    since: 2
    why: "A preposition that the document lacks must not become required."
    level: should
    document: "وظائف دبي"
    match: ["وظائف في دبي", "وظائف من دبي", "وظائف عن دبي"]

  - id: hamza-stop-word-not-required
    since: 2
    why: "A function word is dropped whether or not its hamza is typed."
    level: should
    document: "رحلات بيروت"
    match: ["رحلات إلى بيروت", "رحلات الى بيروت"]

  - id: conjunction-not-required
    since: 2
    why: "A free-standing conjunction must not become required."
    level: should
    document: "ذهب، فضة"
    match: ["ذهب أو فضة", "ذهب او فضة", "ذهب و فضة"]

  - id: question-words-not-required
    since: 2
    why: "Question words and demonstratives must not become required."
    level: should
    document: "علاج الصداع"
    match: ["ما هو علاج الصداع", "علاج هذا الصداع"]

  - id: name-that-folds-to-a-preposition
    since: 2
    why: "The name علي differs from the preposition على only by two dots, which normalisation removes."
    level: should
    document: "علي منصور"
    match: ["علي"]

  - id: words-that-fold-to-stop-words
    since: 2
    why: "آلي (automatic) and the name آن fold to the function words إلى and أن."
    level: should
    document: "صراف آلي للسيدة آن"
    match: ["آلي", "آن"]

  - id: noun-that-stems-to-a-stop-word
    since: 2
    why: "A stop list after the stemmer drops كلية (college) and هوية (identity) with كل and هو."
    document: "هوية طالب كلية"
    match: ["كلية", "هوية"]

  - id: persian-stop-words
    since: 2
    why: "شد (pulling), بر (land) and كرد (Kurds) are Arabic words that the Persian stop list holds."
    document: "شد الحبل، بر الأمان، كرد العراق"
    match: ["شد", "بر", "كرد"]

  - id: latin-abbreviation
    since: 2
    why: "The abbreviation IT in Arabic text is spelled like an English stop word."
    level: should
    document: "قسم IT"
    match: ["IT"]

  - id: phrase-across-preposition
    since: 2
    why: "A phrase holds across a preposition, and its words must still be neighbours."
    mode: phrase
    document: "شقة في عمان ومزرعة في إربد"
    match: ["شقة في عمان", "مزرعة في إربد"]
    no_match: ["شقة في إربد"]

  - id: phrase-keeps-the-gap
    since: 2
    why: "A dropped preposition leaves a gap, so the words around it are not adjacent."
    level: should
    mode: phrase
    document: "رسالة من المدير"
    match: ["رسالة من المدير"]
    no_match: ["رسالة المدير"]

  - id: relative-pronoun-not-required
    since: 2
    why: "A relative pronoun that the document lacks must not become required."
    level: should
    document: "أطعمة ترفع الضغط"
    match: ["أطعمة التي ترفع الضغط", "هل هذه أطعمة ترفع الضغط"]

  - id: negation-in-a-phrase
    since: 2
    why: "A phrase with غير (non-) means the opposite of the phrase without it."
    level: should
    mode: phrase
    document: "مياه غير صالحة للشرب"
    match: ["مياه غير صالحة"]
    no_match: ["مياه صالحة"]
