trap: inflection
lang: uk
cases:
  - id: feminine-cases
    since: 2
    why: "A feminine noun in -а changes its ending with every case."
    document: "оренда квартири"
    match: ["квартира", "квартиру", "квартирою"]

  - id: masculine-from-oblique
    since: 2
    why: "A query in an oblique case or the plural must find the dictionary form."
    document: "новий підручник"
    match: ["підручника", "підручників", "підручниками"]

  - id: adjective-agreement
    since: 2
    why: "An adjective agrees with its noun in gender, number and case."
    document: "шкіряна сумка"
    match: ["шкіряний", "шкіряні сумки", "шкіряної"]

  - id: yi-ending-in-capitals
    since: 2
    why: "Endings with ї and є must be lowercased, and keep their dots, before a lemmatiser sees them."
    document: "РОЗКЛАД ЛЕКЦІЙ"
    match: ["лекція", "лекції", "ЛЕКЦІЄЮ"]

  - id: verb-forms
    since: 2
    why: "Person and tense do not make another verb."
    document: "аптека працює"
    match: ["працювати", "працювала"]

  - id: vowel-alternation
    since: 2
    why: "І in a closed syllable becomes о or е before an ending."
    level: should
    document: "вулиці Львова, кінець року"
    match: ["Львів", "рік"]

  - id: consonant-alternation
    since: 2
    why: "Г and к become з and ц before the locative ending."
    level: should
    document: "затори на дорозі в Америці"
    match: ["дорога", "Америка"]

  - id: shared-first-letters
    since: 2
    why: "A park is not a fence, nor a map a potato, nor a crayfish a rocket."
    document: "паркан, картопля, ракета"
    match: ["паркан"]
    no_match: ["парк", "карта", "рак"]
