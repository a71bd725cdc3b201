trap: inflection
lang: sr
cases:
  - id: masculine-cases
    since: 2
    why: "A masculine noun takes an ending in every case but the nominative."
    document: "потписан уговор"
    match: ["уговора", "уговором", "уговорима"]

  - id: latin-in-capitals
    since: 2
    why: "Endings are the same in the Latin alphabet, and in capitals."
    document: "U OSNOVNIM ŠKOLAMA"
    match: ["škola", "osnovna škola"]

  - id: long-plural
    since: 2
    why: "Short masculine nouns insert -ов- before their plural endings."
    level: should
    document: "највећи градови"
    match: ["град"]

  - id: shared-first-letters
    since: 2
    why: "A park is not a parquet floor, nor a map a carton, nor a crab a rocket."
    document: "паркет, картон, ракета"
    no_match: ["парк", "карта", "рак"]
