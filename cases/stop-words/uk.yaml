trap: stop-words
lang: uk
cases:
  - id: preposition-not-required
    since: 2
    why: "A preposition that the document lacks must not become required."
    level: should
    document: "ліки кашлю"
    match: ["ліки від кашлю", "Ліки ВІД кашлю"]

  - id: content-word-on-another-list
    since: 2
    why: "Том (a volume) is on the Russian stop list, and мати (mother) is spelled like the verb to have."
    level: should
    document: "Мати читає другий том"
    match: ["том", "мати"]

  - id: phrase-across-preposition
    since: 2
    why: "A phrase holds across a preposition, and its words must still be neighbours."
    mode: phrase
    document: "вареники з вишнями та пиріг з маком"
    match: ["вареники з вишнями"]
    no_match: ["вареники з маком"]
