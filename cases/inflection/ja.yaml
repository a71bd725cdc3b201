trap: inflection
lang: ja
cases:
  - id: polite-verb
    since: 2
    why: "The polite past is searched by the dictionary form of the verb."
    level: should
    document: "手紙を書きました。切手を買いました。"
    match: ["書く", "買う"]
    no_match: ["貸す"]

  - id: te-form
    since: 2
    why: "The te-form changes the last consonant of the verb stem."
    level: should
    document: "海で泳いで、公園で遊んで、駅で待っている"
    match: ["泳ぐ", "遊ぶ", "待つ"]

  - id: inflected-query
    since: 2
    why: "A polite, past or te-form query should find the dictionary form."
    level: should
    document: "野菜を育てる"
    match: ["育てます", "育てた", "育てて"]

  - id: i-adjective
    since: 2
    why: "An i-adjective swaps its final い for the past and adverbial endings."
    level: should
    document: "宿は安くて料理も美味しかった"
    match: ["安い", "美味しい"]

  - id: verbal-noun
    since: 2
    why: "A verbal noun or na-adjective is searched without the ending that follows it."
    document: "静かな部屋を予約しました"
    match: ["静か", "予約"]
    no_match: ["予定"]

  - id: same-kanji-other-verb
    since: 2
    why: "Verbs that share a kanji but not a meaning must not be cut down to it."
    level: should
    document: "毎朝学校に通う"
    match: ["通う"]
    no_match: ["通す", "通じる"]

  - id: same-kanji-other-adjective
    since: 2
    why: "Bitter and painful share a kanji and differ in their kana endings."
    level: should
    document: "苦いお茶"
    match: ["苦い"]
    no_match: ["苦しい"]

  - id: negative-and-passive
    since: 2
    why: "The negative and the passive are searched by the dictionary form of the verb."
    level: should
    document: "電源が入らないまま盗まれた"
    match: ["入る", "盗む"]
