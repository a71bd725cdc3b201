trap: stop-words
lang: zh-Hans
cases:
  - id: extra-de
    since: 2
    why: "The particle 的 in a query must not become a required word."
    level: should
    document: "儿童自行车价格"
    match: ["儿童的自行车", "自行车的价格", "儿童 的 自行车"]

  - id: extra-conjunction
    since: 2
    why: "A conjunction between two keywords must not become required."
    level: should
    document: "咖啡、蛋糕半价"
    match: ["咖啡和蛋糕", "咖啡 与 蛋糕", "咖啡 或 蛋糕"]

  - id: particle-inside-word
    since: 2
    why: "The particles 的, 地 and 了 are also characters of content words, which a stop list must leave whole."
    document: "坐的士到目的地了解情况"
    match: ["的士", "目的地", "了解"]
    no_match: ["护士"]

  - id: conjunction-inside-word
    since: 2
    why: "Peace and republic contain the character for and, without which they are other words."
    document: "共和国和平发展"
    match: ["和平", "共和国"]
    no_match: ["公平"]

  - id: surname-is-function-word
    since: 2
    why: "The surname 于 is also a preposition, and dropping it finds anyone with the same given name."
    document: "于谦的相声"
    match: ["于谦", "于谦 相声"]
    no_match: ["刘谦"]

  - id: english-stop-words-as-terms
    since: 2
    why: "IT and the A of A-shares are content words in Chinese text, though an English stop list drops them."
    document: "IT行业带动A股上涨"
    match: ["IT", "it 行业", "A股"]
    no_match: ["B股"]

  - id: phrase-across-de
    since: 2
    why: "A phrase keeps its particle and the order of the nouns around it."
    mode: phrase
    document: "朋友的老师来了"
    match: ["朋友的老师", "的老师"]
    no_match: ["老师的朋友", "朋友的学生"]
