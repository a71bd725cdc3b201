trap: tokens
lang: bg
cases:
  - id: comparative-hyphen
    since: 2
    why: "The particles по- and най- are joined to an adjective by a hyphen."
    document: "най-евтин полет"
    match: ["евтин", "най евтин"]
