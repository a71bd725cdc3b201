trap: inflection
lang: hr
cases:
  - id: masculine-cases
    since: 2
    why: "A masculine noun takes an ending in every case but the nominative."
    document: "potpisani ugovor"
    match: ["ugovora", "ugovorom", "ugovorima"]

  - id: inflected-in-capitals
    since: 2
    why: "Nouns and their adjectives are inflected in capitals too."
    document: "U OSNOVNIM ŠKOLAMA"
    match: ["škola", "osnovna škola"]

  - id: sibilarisation
    since: 2
    why: "K becomes c before the ending -i."
    level: should
    document: "novi učenici"
    match: ["učenik"]

  - id: shared-first-letters
    since: 2
    why: "A park is not a parquet floor, nor a table a century, nor a crab a rocket."
    document: "parket, stoljeće, raketa"
    no_match: ["park", "stol", "rak"]
