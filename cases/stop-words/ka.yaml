trap: stop-words
lang: ka
cases:
  - id: conjunction-not-required
    since: 2
    why: "A conjunction that the document lacks must not become required."
    level: should
    document: "მარილი, პილპილი"
    match: ["მარილი და პილპილი"]

  - id: noun-like-a-conjunction
    since: 2
    why: "The word და means sister as well as and."
    level: should
    document: "უფროსი და"
    match: ["და"]

  - id: phrase-across-conjunction
    since: 2
    why: "A phrase holds across a conjunction, and its words must still be neighbours."
    mode: phrase
    document: "პური და ყველი, ჩაი და ყავა"
    match: ["პური და ყველი"]
    no_match: ["პური და ყავა"]
