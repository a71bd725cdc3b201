trap: tokens
lang: th
cases:
  - id: repetition-mark
    since: 2
    why: "The repetition mark follows a word that is searched without it."
    level: should
    document: "เด็กๆ ชอบขนม"
    match: ["เด็ก", "ขนม"]

  - id: abbreviation-mark
    since: 2
    why: "The mark that shortens the name of Bangkok is often left out."
    level: should
    document: "กรุงเทพฯ ฝนตก"
    match: ["กรุงเทพ", "กรุงเทพฯ"]

  - id: thousands-separator
    since: 2
    why: "A price printed with a thousands separator is typed without it."
    level: should
    document: "ราคา 1,500 บาท"
    match: ["1500", "1,500 บาท"]

  - id: slash-and-brackets
    since: 2
    why: "A slash and brackets separate Thai words as they do Latin ones."
    document: "ขาย/เช่า(บ้าน)"
    match: ["เช่า", "บ้าน"]
