trap: stop-words
lang: lv
cases:
  - id: conjunction-not-required
    since: 2
    why: "A conjunction that the document lacks must not become required."
    level: should
    document: "maize, sviests"
    match: ["maize un sviests"]

  - id: english-stop-word
    since: 2
    why: "The abbreviation IT is spelled like an English and a Latvian function word."
    level: should
    document: "IT pakalpojumi"
    match: ["IT"]

  - id: phrase-across-preposition
    since: 2
    why: "A phrase holds across a preposition, and its words must still be neighbours."
    mode: phrase
    document: "kafija ar pienu un tēja ar medu"
    match: ["kafija ar pienu"]
    no_match: ["kafija ar medu"]
