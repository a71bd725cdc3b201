trap: length
lang: ka
cases:
  - id: late-word
    since: 2
    why: "A word that follows a few hundred characters of text is indexed like the first."
    filler: "დღეს დილით წვიმდა, შემდეგ მზე გამოვიდა."
    filler_length: 400
    document: "მწარმოებლის გარანტია"
    match: ["გარანტია"]

  - id: long-and-short
    since: 2
    why: "A very long word and a two-letter one are both searchable."
    document: "ხე, ელექტროკარდიოგრაფია"
    match: ["ელექტროკარდიოგრაფია", "ხე"]
