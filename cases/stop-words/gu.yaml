trap: stop-words
lang: gu
cases:
  - id: extra-function-word
    since: 2
    why: "A conjunction or postposition in the query must not become required."
    level: should
    document: "કપાસ મગફળી ખાતર"
    match: ["કપાસ અને મગફળી", "કપાસ માટે ખાતર", "કપાસ અથવા મગફળી"]

  - id: phrase-across-conjunction
    since: 2
    why: "A phrase keeps its conjunction and the order of the nouns around it."
    mode: phrase
    document: "માર્ગ અને મકાન વિભાગ"
    match: ["માર્ગ અને મકાન"]
    no_match: ["મકાન અને માર્ગ"]
