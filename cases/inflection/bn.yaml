trap: inflection
lang: bn
cases:
  - id: genitive
    since: 2
    why: "The genitive adds ের to a noun that ends in a consonant."
    document: "মাছের বাজার"
    match: ["মাছ", "মাছের বাজার"]
    no_match: ["মাঠ"]

  - id: locative
    since: 2
    why: "The locative and the genitive of a noun should meet its bare form."
    document: "সরকারি স্কুল"
    match: ["স্কুলে", "স্কুলের"]

  - id: classifiers
    since: 2
    why: "The definite classifiers টি and টা are written onto the noun."
    document: "কলমটি টেবিলটা"
    match: ["কলম", "টেবিল"]

  - id: plural-of-things
    since: 2
    why: "The plural of things is গুলো or গুলি, written onto the noun."
    document: "নতুন ছবি"
    match: ["ছবিগুলো", "ছবিগুলি"]

  - id: plural-of-people
    since: 2
    why: "The plural of people is রা, and দের in the oblique."
    document: "শিক্ষকদের সভা"
    match: ["শিক্ষক", "শিক্ষকরা"]

  - id: verb-forms
    since: 2
    why: "The tenses of a regular verb share a stem."
    level: should
    document: "তারা দেখছে"
    match: ["দেখেছে", "দেখবে", "দেখা"]

  - id: unrelated-words
    since: 2
    why: "India, pen and import begin with shorter words that truncation would merge them with."
    document: "ভারত কলম আমদানি"
    match: ["ভারত"]
    no_match: ["ভার", "কল", "আম"]
