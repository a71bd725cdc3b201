trap: stop-words
lang: ml
cases:
  - id: extra-article
    since: 2
    why: "An article or demonstrative in the query must not become required."
    level: should
    document: "ചെറിയ കഥ"
    match: ["ഒരു ചെറിയ കഥ", "ഈ കഥ"]
