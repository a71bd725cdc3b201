trap: tokens
lang: sl
cases:
  - id: slash-and-hyphen
    since: 2
    why: "A slash and a hyphen separate words."
    document: "nakup/prodaja, Šmarje-Sap"
    match: ["prodaja", "Šmarje"]
