trap: stop-words
lang: my
cases:
  - id: extra-conjunction
    since: 2
    why: "A conjunction in the query must not become required."
    level: should
    document: "ကော်ဖီ မုန့်"
    match: ["ကော်ဖီ နှင့် မုန့်", "ကော်ဖီနဲ့ မုန့်"]

  - id: phrase-across-conjunction
    since: 2
    why: "A phrase keeps its conjunction and the order of the nouns around it."
    mode: phrase
    document: "ခွေး နှင့် ကြောင်"
    match: ["ခွေး နှင့် ကြောင်"]
    no_match: ["ကြောင် နှင့် ခွေး"]
