trap: stop-words
lang: te
cases:
  - id: extra-function-word
    since: 2
    why: "A conjunction or article in the query must not become required."
    level: should
    document: "బియ్యం పప్పు దుకాణం"
    match: ["బియ్యం మరియు పప్పు", "ఒక దుకాణం", "బియ్యం లేదా పప్పు"]

  - id: phrase-across-postposition
    since: 2
    why: "A phrase keeps its postposition and the order of the nouns around it."
    mode: phrase
    document: "గుంటూరు నుండి కడప బస్సు"
    match: ["గుంటూరు నుండి కడప"]
    no_match: ["కడప నుండి గుంటూరు"]
