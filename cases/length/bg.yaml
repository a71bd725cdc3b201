trap: length
lang: bg
cases:
  - id: late-word
    since: 2
    why: "A word that follows a few hundred characters of text is indexed like the first."
    filler: "Тази сутрин валя ситен дъжд, после изгря слънце."
    filler_length: 400
    document: "Гаранция от производителя"
    match: ["гаранция"]

  - id: long-and-short
    since: 2
    why: "A word of 39 letters and a two-letter one are both searchable."
    document: "непротивоконституционствувателствувайте на юг"
    match: ["непротивоконституционствувателствувайте", "юг"]
