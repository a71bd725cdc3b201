trap: tokens
lang: sr
cases:
  - id: ending-after-hyphen
    since: 2
    why: "An abbreviation takes its case ending after a hyphen."
    document: "цена без ПДВ-а"
    match: ["пдв"]
