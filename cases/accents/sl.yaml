trap: accents
lang: sl
cases:
  - id: typed-bare
    since: 2
    why: "Č, š and ž are typed as c, s and z, and have capitals."
    document: "Čebela, šola in žoga"
    match: ["cebela", "sola", "ŽOGA"]
