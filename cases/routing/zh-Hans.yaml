trap: routing
lang: zh-Hans
cases:
  - id: model-for-english-user
    why: Chinese pages write model names in Latin letters.
    locale: en
    document: 华为 P60 手机
    match: [P60]
    no_match: [P50]

  - id: hanzi-for-japanese-user
    why: Chinese and Japanese write this place name with the same characters.
    locale: ja
    level: should
    level_in: {1: must}
    document: 上海 地铁
    match: [上海]

  - id: own-language-on-english-device
    why: Many people keep their device in English and search in their own language.
    locale: en
    document: 北京 天气
    match: [北京, 天气]
