trap: stop-words
lang: zh-Hant
cases:
  - id: extra-function-word
    since: 2
    why: "A particle or conjunction in the query must not become required."
    level: should
    document: "台南小吃、夜市地圖"
    match: ["台南的小吃", "小吃與夜市", "小吃 和 夜市"]

  - id: particle-inside-word
    since: 2
    why: "The Hong Kong word for a taxi and the word for a kimono begin with characters that stop lists hold."
    document: "穿和服搭的士"
    match: ["和服", "的士"]
    no_match: ["巴士"]

  - id: phrase-across-de
    since: 2
    why: "A phrase keeps its particle and the order of the nouns around it."
    mode: phrase
    document: "媽媽的同事來訪"
    match: ["媽媽的同事"]
    no_match: ["同事的媽媽"]
