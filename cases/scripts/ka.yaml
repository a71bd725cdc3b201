trap: scripts
lang: ka
cases:
  - id: mtavruli-capitals
    since: 2
    why: "Headings use the Mtavruli capitals of Unicode 11, which older lowercasing tables lack."
    level: should
    document: "ᲡᲐᲥᲐᲠᲗᲕᲔᲚᲝ"
    match: ["საქართველო"]

  - id: ejectives-are-letters
    since: 2
    why: "The letters ქ and კ are different consonants, so the wind is not a door."
    document: "ძლიერი ქარი"
    match: ["ქარი"]
    no_match: ["კარი"]
