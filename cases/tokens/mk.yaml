trap: tokens
lang: mk
cases:
  - id: slash-and-hyphen
    since: 2
    why: "A slash and a hyphen separate words."
    document: "купување/продажба, Скопје-Охрид"
    match: ["продажба", "Охрид"]
