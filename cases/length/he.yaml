trap: length
lang: he
cases:
  - id: late-word
    since: 2
    why: "A word that follows a few hundred characters of text is indexed like the first."
    filler: "הבוקר ירד גשם קל ואחר כך זרחה השמש."
    filler_length: 400
    document: "אחריות יצרן"
    match: ["אחריות", "יצרן"]

  - id: very-late-word
    since: 2
    why: "A word past the first thousand of a document is still indexed."
    filler: "הבוקר ירד גשם קל ואחר כך זרחה השמש."
    filler_length: 12000
    document: "חתימת גזבר"
    match: ["חתימת", "גזבר"]

  - id: long-words
    since: 2
    why: "Long loanwords are found whole."
    document: "בדיקת אלקטרואנצפלוגרפיה באנציקלופדיות"
    match: ["אלקטרואנצפלוגרפיה", "אנציקלופדיות"]
    no_match: ["אלקטרוקרדיוגרפיה"]

  - id: two-letter-words
    since: 2
    why: "Many everyday nouns have only two letters."
    document: "מס, גז, יד"
    match: ["מס", "גז", "יד"]
    no_match: ["גן"]

  - id: single-letter
    since: 2
    why: "A single letter names a school year."
    document: "כיתה ג"
    match: ["כיתה ג"]
    no_match: ["כיתה ד"]

  - id: digits
    since: 2
    why: "One digit and a long number are both matched exactly."
    document: "קו 5 הזמנה 7301958264"
    match: ["קו 5", "7301958264"]
    no_match: ["קו 6", "7301958265"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "עמוד 6"
    match: ["6"]
