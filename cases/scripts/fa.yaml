trap: scripts
lang: fa
cases:
  - id: arabic-yeh-in-query
    why: "An Arabic keyboard gives another code point for yeh, which looks the same inside a word."
    document: "تاریخ ایران"
    match:
      - "تار\u064Aخ"
      - "ا\u064Aران"
      - "تاریخ ایران"
  - id: arabic-kaf-and-yeh-in-document
    why: "Text from older systems holds Arabic kaf and yeh, and today's keyboards type the Persian ones."
    document: "\u0643تاب فارس\u064A"
    match:
      - "کتاب"
      - "فارسی"
      - "کتاب فارسی"
  - id: zwnj-in-document
    why: "The zero-width non-joiner only stops two letters from joining, and many people type the word without it."
    document: "کتاب\u200Cخانه مرکزی"
    match:
      - "کتابخانه"
      - "کتاب\u200Cخانه"
  - id: zwnj-in-query
    why: "A verb typed with the non-joiner after its prefix must find the solid spelling."
    document: "نامه مینویسم"
    match:
      - "می\u200Cنویسم"
      - "نامه می\u200Cنویسم"
  - id: space-for-zwnj
    why: "People who have no key for the non-joiner type a space in its place."
    level: should
    document: "دانش\u200Cآموز ممتاز"
    match:
      - "دانش آموز"
  - id: zwnj-for-space
    why: "A query with the non-joiner should find a document whose writer used a space."
    level: should
    document: "نرم افزار حسابداری"
    match:
      - "نرم\u200Cافزار"
  - id: solid-compound
    why: "Shop listings run words together, since a letter that does not join shows the break anyway."
    level: should
    document: "شیرکاکائو سرد"
    match:
      - "کاکائو"
      - "شیر کاکائو"
  - id: plural-suffix
    why: "The plural ending follows the noun after a non-joiner or directly."
    level: should
    document: "گل\u200Cها و درختها"
    match:
      - "گل"
      - "درخت"
  - id: heh-with-hamza
    why: "The linking vowel after a final heh may be shown by a small hamza, which searchers leave out."
    document: "خانهٔ پدری"
    match:
      - "خانه"
      - "خانه پدری"
  - id: three-sets-of-digits
    why: "Persian, Arabic-Indic and ASCII digits are three encodings of the same number."
    document: "بودجه ۱۴۰۳"
    match:
      - "1403"
      - "١٤٠٣"
      - "۱۴۰۳"
    no_match:
      - "۱۴۰۲"
      - "1304"
  - id: persian-letters-stay-distinct
    why: "Gaf is a letter of its own and no variant of kaf, so a wolf is not fluff."
    document: "گرگ خاکستری"
    match:
      - "گرگ"
    no_match:
      - "کرک"
  - id: phrase-with-arabic-letters
    why: "Letter folding applies to each word of a phrase and keeps their order."
    mode: phrase
    document: "دانشگاه صنعتی شریف"
    match:
      - "صنعت\u064A شر\u064Aف"
      - "دانشگاه صنعتی"
    no_match:
      - "شریف صنعتی"
