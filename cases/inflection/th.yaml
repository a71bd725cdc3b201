trap: inflection
lang: th
cases:
  - id: nominalising-prefix
    since: 2
    why: "The prefixes การ and ความ make nouns of words that are searched bare."
    level: should
    document: "การเดินทาง ความปลอดภัย"
    match: ["เดินทาง", "ปลอดภัย"]
    no_match: ["ความรัก"]
