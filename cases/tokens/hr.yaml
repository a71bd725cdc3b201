trap: tokens
lang: hr
cases:
  - id: ending-after-hyphen
    since: 2
    why: "An abbreviation takes its case ending after a hyphen."
    document: "cijena bez PDV-a"
    match: ["PDV"]
