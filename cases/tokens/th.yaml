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

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "รุ่น RX750"
    match: ["RX750"]
    no_match: ["RX580"]

  - id: html-markup
    since: 2
    why: "Tags and entities are markup, so their names are not words of the text."
    level: should
    document: "<span>โทรศัพท์</span>&nbsp;รุ่น"
    match: ["โทรศัพท์"]
    no_match: ["span", "nbsp"]
