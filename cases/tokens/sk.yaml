trap: tokens
lang: sk
cases:
  - id: slash-and-hyphen
    since: 2
    why: "A slash and a hyphen separate words."
    document: "kúpa/predaj, Bratislava-Petržalka"
    match: ["predaj", "Petržalka"]
