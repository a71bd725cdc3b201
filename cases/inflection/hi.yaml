trap: inflection
lang: hi
cases:
  - id: masculine-in-aa
    since: 2
    why: "A masculine noun in ा takes े in the plural and ों in the oblique plural."
    document: "बड़ा कमरा"
    match: ["कमरे", "कमरों"]
    no_match: ["कमल"]

  - id: feminine-in-ii
    since: 2
    why: "A feminine noun in ी shortens it before the plural endings."
    document: "सरकारी नौकरियों की सूची"
    match: ["नौकरी", "नौकरियां"]

  - id: feminine-in-aa
    since: 2
    why: "A feminine noun in ा adds एं in the plural and ओं in the oblique plural."
    document: "नई योजनाएं"
    match: ["योजनाओं"]

  - id: verb-forms
    since: 2
    why: "The participles and the infinitive of a regular verb share a stem."
    document: "वह पत्र लिखता है"
    match: ["लिखना", "लिखती", "लिखते"]

  - id: irregular-past
    since: 2
    why: "The past of जाना has another stem than its infinitive."
    level: should
    document: "वह घर गया"
    match: ["जाना"]

  - id: unrelated-words
    since: 2
    why: "India, government and market begin like other words that truncation would merge them with."
    document: "भारत सरकार बाजार"
    match: ["सरकार"]
    no_match: ["भार", "सरल", "बाज"]

  - id: vowel-is-no-ending
    since: 2
    why: "Sand and gardener end in vowels that a stemmer takes for endings, leaving hair and goods."
    level: should
    document: "बालू माली"
    match: ["बालू"]
    no_match: ["बाल", "माल"]
