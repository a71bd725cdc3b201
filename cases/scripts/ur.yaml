trap: scripts
lang: ur
cases:
  - id: arabic-keyboard-letters
    why: "Urdu shares Persian kaf and yeh, and text typed on an Arabic layout has the Arabic ones."
    document: "پاکستانی کرکٹ"
    match:
      - "پا\u0643ستان\u064A"
      - "\u0643ر\u0643ٹ"
  - id: aspiration-heh
    why: "The two-eyed heh marks aspiration, so bhai (brother) and bahai (made to flow) are different words."
    level: should
    level_in: {1: must}
    document: "بھائی آیا"
    match:
      - "بھائی"
    outranks:
      - "ندی بہائی"
  - id: retroflex-letters
    why: "The small mark on a retroflex consonant is part of the letter, so a branch is not lentils."
    document: "ڈال ٹوٹی"
    match:
      - "ڈال"
    no_match:
      - "دال"
  - id: urdu-full-stop
    why: "The Urdu full stop lies in the Arabic block but is no part of the word before it."
    document: "موسم خوشگوار۔ بارش جاری۔"
    match:
      - "خوشگوار"
      - "جاری"

  - id: urdu-digits
    since: 2
    why: "Urdu and ASCII digits write the same numbers."
    document: "اگست ۱۹۴۷"
    match: ["1947", "۱۹۴۷"]
    no_match: ["1974"]

  - id: short-vowel-marks
    since: 2
    why: "Short vowels are rarely written, and never typed in a search."
    document: "اُردُو عِلم"
    match: ["اردو", "علم"]

  - id: arabic-heh
    since: 2
    why: "An Arabic keyboard has no Urdu heh, so the Arabic one is typed for it."
    level: should
    document: "لاہور شہر"
    match: ["لا\u0647ور", "ش\u0647ر"]

  - id: optional-space
    since: 2
    why: "The space inside a compound name is often left out after a letter that does not join."
    level: should
    document: "عبد الستار ایدھی"
    match: ["عبدالستار"]
