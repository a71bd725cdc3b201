trap: stop-words
lang: pa
cases:
  - id: extra-postposition
    since: 2
    why: "A postposition in the query must not become required."
    level: should
    document: "ਜਲੰਧਰ ਹੋਟਲ ਕਿਰਾਇਆ"
    match: ["ਜਲੰਧਰ ਵਿੱਚ ਹੋਟਲ", "ਹੋਟਲ ਦਾ ਕਿਰਾਇਆ", "ਜਲੰਧਰ ਦੇ ਹੋਟਲ"]

  - id: phrase-across-postposition
    since: 2
    why: "A phrase keeps its postposition and the order of the nouns around it."
    mode: phrase
    document: "ਮੋਗਾ ਤੋਂ ਬਠਿੰਡਾ ਬੱਸ"
    match: ["ਮੋਗਾ ਤੋਂ ਬਠਿੰਡਾ"]
    no_match: ["ਬਠਿੰਡਾ ਤੋਂ ਮੋਗਾ"]
