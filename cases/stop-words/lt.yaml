trap: stop-words
lang: lt
cases:
  - id: conjunction-not-required
    since: 2
    why: "A conjunction that the document lacks must not become required."
    level: should
    document: "duona, sviestas"
    match: ["duona ir sviestas"]

  - id: english-stop-word
    since: 2
    why: "The abbreviation IT is spelled like an English and a Lithuanian function word."
    level: should
    document: "IT paslaugos"
    match: ["IT"]

  - id: phrase-across-preposition
    since: 2
    why: "A phrase holds across a preposition, and its words must still be neighbours."
    mode: phrase
    document: "kava su pienu ir arbata su medumi"
    match: ["kava su pienu"]
    no_match: ["kava su medumi"]
