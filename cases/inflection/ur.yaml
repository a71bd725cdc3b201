trap: inflection
lang: ur
cases:
  - id: masculine-forms
    since: 2
    why: "A masculine noun in alif changes it in the plural and the oblique plural."
    level: should
    document: "لڑکا آیا"
    match: ["لڑکے", "لڑکوں"]
    no_match: ["لکڑی"]

  - id: feminine-plural
    since: 2
    why: "A feminine noun ending in a consonant adds an ending in the plural and the oblique plural."
    level: should
    document: "کتابیں دکانوں پر"
    match: ["کتاب", "دکان", "کتابوں"]

  - id: feminine-in-i
    since: 2
    why: "A feminine noun in yeh adds an ending in the plural and the oblique plural."
    level: should
    document: "نئی گاڑی"
    match: ["گاڑیاں", "گاڑیوں"]

  - id: final-heh
    since: 2
    why: "A noun in heh swaps it for the plural ending."
    level: should
    document: "دو کمرے"
    match: ["کمرہ", "کمروں"]

  - id: verb-forms
    since: 2
    why: "Participles are searched by the infinitive."
    level: should
    document: "وہ خط لکھتا ہے"
    match: ["لکھنا", "لکھتی"]

  - id: broken-plural
    since: 2
    why: "Arabic loans keep plurals that change the inside of the word."
    level: should
    document: "مسائل قوانین"
    match: ["مسئلہ", "قانون"]

  - id: unrelated-words
    since: 2
    why: "Pakistan, rain and market begin with shorter words that a heavy stemmer would merge them with."
    document: "پاکستان بارش بازار"
    match: ["بارش"]
    no_match: ["پاک", "بار", "باز"]

  - id: adjective-agreement
    since: 2
    why: "An adjective in alif agrees with its noun in gender and number."
    level: should
    document: "سستا مکان"
    match: ["سستے", "سستی"]
