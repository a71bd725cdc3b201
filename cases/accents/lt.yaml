trap: accents
lang: lt
cases:
  - id: typed-bare
    since: 2
    why: "Ą, č, ė, š, ū and ž are typed as plain letters, and have capitals."
    document: "Ąžuolas, ūkis ir gėlė"
    match: ["azuolas", "ukis", "GĖLĖ"]
