trap: tokens
lang: it
cases:
  - id: hyphen-and-slash
    since: 2
    why: Hyphens and slashes join words that are also searched for alone.
    document: "Emilia-Romagna: andata/ritorno"
    match: [romagna, emilia romagna, ritorno]

  - id: number-of-a-law
    since: 2
    why: A law is cited by its number and year, joined by a slash.
    document: legge 104/1992, art. 33
    match: [legge 104, "1992"]
    no_match: [legge 105]

  - id: apostrophe-omitted
    since: 2
    why: Surnames with an apostrophe are often typed without it.
    level: should
    document: famiglia D'Angelo
    match: [dangelo]

  - id: html-entity
    since: 2
    why: Stored HTML may spell a final accent as an entity inside a tag.
    level: should
    document: "<em>Tiramis&ugrave;</em> classico"
    match: [tiramisù]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "modello RX750"
    match: ["RX750"]
    no_match: ["RX580"]
