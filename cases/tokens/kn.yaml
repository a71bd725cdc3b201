trap: tokens
lang: kn
cases:
  - id: hyphen-and-slash
    since: 2
    why: "A hyphen and a slash separate words that are searched alone."
    document: "ಹುಬ್ಬಳ್ಳಿ-ಧಾರವಾಡ ಬಸ್/ರೈಲು"
    match: ["ಧಾರವಾಡ", "ರೈಲು"]
