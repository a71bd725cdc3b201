trap: inflection
lang: cs
cases:
  - id: feminine-cases
    since: 2
    why: "A feminine noun in -a changes its ending with every case."
    document: "nájemní smlouva"
    match: ["smlouvy", "smlouvu", "smlouvou"]

  - id: endings-with-marks
    since: 2
    why: "The endings -ů, -ům and -ách must be stemmed before their marks are folded away."
    document: "seznam hradů ve školách"
    match: ["hrad", "hradům", "škola"]

  - id: adjective-agreement
    since: 2
    why: "An adjective agrees with its noun in gender, number and case."
    document: "kožená bunda"
    match: ["kožený", "kožených", "koženého"]

  - id: inflected-in-capitals
    since: 2
    why: "An accented ending in capitals must be lowercased before the stemmer sees it."
    document: "V ČESKÝCH MĚSTECH"
    match: ["město", "MĚSTŮM", "český"]

  - id: verb-forms
    since: 2
    why: "Person and tense do not make another verb, though light stemmers leave verbs alone."
    level: should
    document: "pracujeme doma"
    match: ["pracovat", "pracoval"]

  - id: stem-alternation
    since: 2
    why: "The locative turns h into z, ů shortens to o, and a fleeting e drops."
    level: should
    document: "prodej domu v Praze, dárek"
    match: ["Praha", "dům", "dárky"]

  - id: shared-first-letters
    since: 2
    why: "A park is not a parquet floor, nor a card a brush, nor a crayfish a rocket."
    document: "parkety, kartáč, raketa"
    match: ["kartáč"]
    no_match: ["park", "karta", "rak"]
