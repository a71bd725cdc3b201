trap: stop-words
lang: hy
cases:
  - id: conjunction-not-required
    since: 2
    why: "A conjunction that the document lacks must not become required."
    level: should
    document: "աղ, պղպեղ"
    match: ["աղ և պղպեղ"]

  - id: phrase-across-conjunction
    since: 2
    why: "A phrase holds across a conjunction, and its words must still be neighbours."
    mode: phrase
    document: "հաց և պանիր, թեյ և սուրճ"
    match: ["հաց և պանիր"]
    no_match: ["հաց և սուրճ"]
