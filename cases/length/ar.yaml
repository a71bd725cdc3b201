trap: length
lang: ar
cases:
  - id: late-word
    since: 2
    why: "A word that follows a few hundred characters of text is indexed like the first."
    filler: "هطل المطر صباحا ثم أشرقت الشمس."
    filler_length: 400
    document: "ضمان الوكيل"
    match: ["ضمان", "الوكيل"]

  - id: very-late-word
    since: 2
    why: "A word past the first thousand of a document is still indexed."
    filler: "هطل المطر صباحا ثم أشرقت الشمس."
    filler_length: 12000
    document: "توقيع المحاسب"
    match: ["توقيع", "المحاسب"]

  - id: long-words
    since: 2
    why: "Long loanwords are found whole."
    document: "الموجات الكهرومغناطيسية والأنثروبولوجيا"
    match: ["الكهرومغناطيسية", "كهرومغناطيسية", "أنثروبولوجيا"]
    no_match: ["الكهروضوئية"]

  - id: two-letter-words
    since: 2
    why: "Many everyday nouns have only two letters."
    document: "يد، دم، أخ"
    match: ["يد", "دم", "أخ"]
    no_match: ["فم"]

  - id: single-letter
    since: 2
    why: "A single letter names a vitamin or a class."
    document: "فيتامين د"
    match: ["فيتامين د"]
    no_match: ["فيتامين ج"]

  - id: digits
    since: 2
    why: "One digit and a long number are both matched exactly."
    document: "بوابة 7 حجز 4829105736"
    match: ["بوابة 7", "4829105736"]
    no_match: ["بوابة 9", "4829105737"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "صفحة 6"
    match: ["6"]
