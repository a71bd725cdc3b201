trap: stop-words
lang: ru
cases:
  - id: preposition-not-required
    since: 2
    why: "A preposition that the document lacks must not become required."
    level: should
    document: "корм кошек"
    match: ["корм для кошек", "Корм ДЛЯ кошек"]

  - id: name-and-noun-on-the-list
    since: 2
    why: "The name Том and the grass snake уж are spelled like function words."
    level: should
    document: "Том нашёл, где живёт уж"
    match: ["Том", "уж"]

  - id: phrase-across-preposition
    since: 2
    why: "A phrase holds across a preposition, and its words must still be neighbours."
    mode: phrase
    document: "чай с лимоном и кофе с молоком"
    match: ["чай с лимоном"]
    no_match: ["чай с молоком"]

  - id: stem-is-a-stop-word
    since: 2
    why: "тема (topic) is a content word, though a stop list that runs after the stemmer takes it for тем."
    document: "тема урока"
    match: ["тема"]
