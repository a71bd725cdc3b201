trap: tokens
lang: lt
cases:
  - id: quotes-and-dash
    since: 2
    why: "Low quotation marks and a dash separate words."
    document: "„Žalgiris“, Vilnius–Kaunas"
    match: ["žalgiris", "Kaunas"]
