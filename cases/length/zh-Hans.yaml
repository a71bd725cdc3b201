trap: length
lang: zh-Hans
cases:
  - id: late-word
    since: 2
    why: "A word after the first few hundred characters is as searchable as the first."
    filler: "这里的一切都和往常相同，没有什么变化。"
    filler_length: 400
    document: "仓库需要更换灭火器"
    match: ["仓库", "更换", "灭火器"]
    no_match: ["冰箱"]

  - id: past-a-thousand-words
    since: 2
    why: "A limit on the words indexed must not lose the end of an article."
    filler: "这里的一切都和往常相同，没有什么变化。"
    filler_length: 12000
    document: "附录列出赔偿标准"
    match: ["附录", "赔偿", "赔偿标准"]
    no_match: ["罚款"]

  - id: past-ten-thousand-tokens
    since: 2
    why: "The end of a book lies past the 10,000 tokens that engines often stop at."
    filler: "这里的一切都和往常相同，没有什么变化。"
    filler_length: 90000
    document: "最后感谢编辑陈敏"
    match: ["感谢", "编辑", "最后"]
    no_match: ["翻译"]

  - id: long-official-name
    since: 2
    why: "A long unspaced name must be found whole and by its end, and a different end is another name."
    document: "中华人民共和国道路交通安全法实施条例"
    match: ["中华人民共和国道路交通安全法实施条例", "实施条例", "交通安全法"]
    no_match: ["中华人民共和国道路交通安全法考试题库"]

  - id: long-transliteration
    since: 2
    why: "A foreign place name is one word of seven characters."
    document: "飞往布宜诺斯艾利斯的航班"
    match: ["布宜诺斯艾利斯", "航班"]
    no_match: ["布达佩斯"]

  - id: one-character-list
    since: 2
    why: "A minimum term length of two drops nouns of one character."
    document: "米 油 盐 醋"
    match: ["米", "盐", "油 醋"]
    no_match: ["糖"]

  - id: single-digit
    since: 2
    why: "One digit is all that tells two metro lines apart."
    document: "地铁 4 号线"
    match: ["4", "地铁 4"]
    no_match: ["地铁 6"]

  - id: long-number
    since: 2
    why: "A tracking number is compared to its last digit."
    document: "快递单号773012845690已签收"
    match: ["773012845690", "签收"]
    no_match: ["773012845691"]
