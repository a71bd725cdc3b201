trap: tokens
lang: kn
cases:
  - id: hyphen-and-slash
    since: 2
    why: "A hyphen and a slash separate words that are searched alone."
    document: "ಹುಬ್ಬಳ್ಳಿ-ಧಾರವಾಡ ಬಸ್/ರೈಲು"
    match: ["ಧಾರವಾಡ", "ರೈಲು"]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "ಮಾದರಿ RX750"
    match: ["RX750"]
    no_match: ["RX580"]

  - id: html-markup
    since: 2
    why: "Tags and entities are markup, so their names are not words of the text."
    level: should
    document: "<span>ದೂರವಾಣಿ</span>&nbsp;ಮಾದರಿ"
    match: ["ದೂರವಾಣಿ"]
    no_match: ["span", "nbsp"]
