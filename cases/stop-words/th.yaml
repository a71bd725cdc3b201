trap: stop-words
lang: th
cases:
  - id: extra-function-word
    since: 2
    why: "A preposition or conjunction in the query must not become required."
    level: should
    document: "โรงแรม เชียงใหม่ อาหาร"
    match: ["โรงแรมในเชียงใหม่", "โรงแรมที่เชียงใหม่", "โรงแรมและอาหาร"]

  - id: content-words-on-stop-list
    since: 2
    why: "Hair and mountain are spelled like the pronouns I and he."
    level: should
    document: "ตัดผม ปีนเขา"
    match: ["ผม", "เขา"]

  - id: stop-word-inside-compound
    since: 2
    why: "Land and toy begin with function words, without which they are other words."
    document: "ขายที่ดิน ของเล่น"
    match: ["ที่ดิน", "ของเล่น"]
    no_match: ["ที่นอน"]

  - id: phrase-across-stop-word
    since: 2
    why: "A phrase keeps its function word and the order of the nouns around it."
    mode: phrase
    document: "เพื่อนของครู"
    match: ["เพื่อนของครู"]
    no_match: ["ครูของเพื่อน"]
