trap: routing
lang: ja
cases:
  - id: brand-for-english-user
    why: Japanese pages write many brands in Latin letters.
    locale: en
    document: Nintendo Switch 本体
    match: [Nintendo Switch, switch]

  - id: kanji-for-chinese-user
    why: Japanese and Chinese write this place name with the same characters.
    locale: zh-Hans
    level: should
    level_in: {1: must}
    document: 京都 大学
    match: [京都]

  - id: kanji-only-query
    why: A Japanese query without kana looks Chinese to a detector.
    document: 東京 ホテル
    match: [東京]
