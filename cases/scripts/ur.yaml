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
