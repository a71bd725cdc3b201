trap: stop-words
lang: ko
cases:
  - id: extra-conjunction
    since: 2
    why: "A conjunction or demonstrative in the query must not become required."
    level: should
    document: "교환 반품 절차"
    match: ["교환 및 반품", "교환 또는 반품", "그 절차"]

  - id: nouns-spelled-like-particles
    since: 2
    why: "Silver and the surname Lee are spelled like the particles 은 and 이."
    document: "이 대리의 은 목걸이"
    match: ["은", "이 대리"]
    no_match: ["금 목걸이"]

  - id: english-stop-words-as-terms
    since: 2
    why: "IT and the name of vitamin A are content words, though an English stop list drops them."
    document: "IT 뉴스와 비타민 A"
    match: ["IT", "비타민 A"]
    no_match: ["비타민 C"]

  - id: phrase-across-conjunction
    since: 2
    why: "A phrase keeps its conjunction and the order of the nouns around it."
    mode: phrase
    document: "연구 및 개발 부서"
    match: ["연구 및 개발"]
    no_match: ["개발 및 연구"]
