trap: tokens
lang: lv
cases:
  - id: slash-and-dash
    since: 2
    why: "A slash and a dash separate words."
    document: "pirkšana/pārdošana, Rīga–Liepāja"
    match: ["pārdošana", "Liepāja"]
