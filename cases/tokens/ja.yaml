trap: tokens
lang: ja
cases:
  - id: postal-code
    since: 2
    why: "A postal code is found after its mark, and its last digits count."
    document: "〒150-0002渋谷区"
    match: ["150-0002", "渋谷"]
    no_match: ["150-0003"]

  - id: thousands-separator
    since: 2
    why: "A price printed with a thousands separator is typed without it."
    level: should
    document: "税込3,980円"
    match: ["3980", "3980円"]

  - id: brackets-and-slash
    since: 2
    why: "Lenticular brackets, stars and slashes in a listing separate words."
    document: "【送料無料】★財布／名刺入れ"
    match: ["送料無料", "財布", "名刺入れ"]

  - id: ruby-markup
    since: 2
    why: "Ruby markup puts tags and a reading between a word and its neighbours."
    level: should
    document: "<ruby>紅葉<rt>もみじ</rt></ruby>の名所"
    match: ["紅葉", "紅葉 名所"]
    no_match: ["ruby"]

  - id: number-and-unit
    since: 2
    why: "A number and its Latin unit are typed with or without a space."
    level: should
    document: "緑茶500mlボトル"
    match: ["500ml", "500 ml"]
    no_match: ["600ml"]

  - id: wave-dash-range
    since: 2
    why: "A wave dash between two words marks a range and separates them."
    document: "月曜〜金曜に営業"
    match: ["月曜", "金曜"]
    no_match: ["土曜"]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "型番 RX750"
    match: ["RX750"]
    no_match: ["RX580"]
