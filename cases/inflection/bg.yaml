trap: inflection
lang: bg
cases:
  - id: article-and-plural
    since: 2
    why: "The article and the plural are endings of the same noun."
    document: "цената на телефоните"
    match: ["телефон", "телефонът", "цени"]

  - id: adjective-in-capitals
    since: 2
    why: "An adjective takes gender, number and the article, in capitals too."
    document: "ЧЕРВЕНАТА РОКЛЯ"
    match: ["червени", "ЧЕРВЕНО"]

  - id: stem-alternation
    since: 2
    why: "К becomes ц in the plural, and я alternates with е."
    level: should
    document: "места за ученици"
    match: ["ученик", "място"]

  - id: shared-first-letters
    since: 2
    why: "A park is not a parquet floor, nor a map a potato, nor a chair a capital."
    document: "паркет, картоф, столица"
    no_match: ["парк", "карта", "стол"]
