trap: length
lang: ja
cases:
  - id: late-word
    since: 2
    why: "A word after the first few hundred characters is as searchable as the first."
    filler: "これはいつもとおなじで、とくにかわりはありません。"
    filler_length: 400
    document: "領収書を経理へ提出"
    match: ["領収書", "経理"]
    no_match: ["請求書"]

  - id: past-a-thousand-words
    since: 2
    why: "A limit on the words indexed must not lose the end of an article."
    filler: "これはいつもとおなじで、とくにかわりはありません。"
    filler_length: 12000
    document: "巻末に保証規定を掲載"
    match: ["保証", "巻末", "保証規定"]

  - id: long-katakana-word
    since: 2
    why: "A katakana term of over twenty letters is found whole, and a different end is another term."
    document: "カスタマーリレーションシップマネジメントシステムの導入"
    match: ["カスタマーリレーションシップマネジメントシステム", "マネジメント"]
    no_match: ["カスタマーリレーションシップマネジメントセミナー"]

  - id: one-letter-and-digit
    since: 2
    why: "One kanji and one digit each carry meaning."
    document: "卵 3 個"
    match: ["卵", "3"]
    no_match: ["卵 5"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "電話 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
