trap: tokens
lang: sk
cases:
  - id: slash-and-hyphen
    since: 2
    why: "A slash and a hyphen separate words."
    document: "kúpa/predaj, Bratislava-Petržalka"
    match: ["predaj", "Petržalka"]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "model RX750"
    match: ["RX750"]
    no_match: ["RX580"]

  - id: html-markup
    since: 2
    why: "Tags and entities are markup, so their names are not words of the text."
    level: should
    document: "<span>telefón</span>&nbsp;model"
    match: ["telefón"]
    no_match: ["span", "nbsp"]
