trap: stop-words
lang: mr
cases:
  - id: extra-conjunction
    since: 2
    why: "A conjunction in the query must not become required."
    level: should
    document: "कांदा बटाटा भाव"
    match: ["कांदा आणि बटाटा", "कांदा व बटाटा", "कांदा किंवा बटाटा"]

  - id: hindi-stop-words-as-nouns
    since: 2
    why: "House and class are Marathi nouns that a common Hindi stop list drops."
    document: "घर आणि वर्ग"
    match: ["घर", "वर्ग"]

  - id: phrase-across-conjunction
    since: 2
    why: "A phrase keeps its conjunction and the order of the nouns around it."
    mode: phrase
    document: "कला आणि संस्कृती विभाग"
    match: ["कला आणि संस्कृती"]
    no_match: ["संस्कृती आणि कला"]
